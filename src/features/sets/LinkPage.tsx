import type { JSX } from 'preact';
import { takeCopy } from '../../content/sets/arrival.ts';
import { parseSetCode } from '../../content/sets/link.ts';
import { sectionOf } from '../../content/sets/set.ts';
import { ok, type Result } from '../../engine/result.ts';
import { explain } from '../../platform/messages.ts';
import type { RouteProps } from '../../platform/navigation.ts';
import { setsText as t } from '../../platform/texts.ts';
import { gameCalled, WORD_GAME } from '../../play/games.ts';
import { isHidden } from '../../play/gentle/records.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { say } from '../../ui/overlays/say.ts';
import { arrivalText, askAboutRemovals } from '../../ui/sets/arriving.ts';
import { useRedirect } from '../../ui/redirect.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { pinSet, setRoute } from './routes.ts';

/** Stores the link's set, and gives the page that it opens at. */
async function openLink(code: string): Promise<Result<string>> {
  const link = parseSetCode(code);
  if (!link.ok) return link;
  const arrival = await takeCopy(link.value, { ask: askAboutRemovals });
  if (!arrival.ok) return arrival;
  const { set, changed, removed } = arrival.value;
  const { game: id = WORD_GAME, section } = link.value;
  if (changed + removed > 0) say(arrivalText(arrival.value));
  pinSet(set);
  const module = isHidden(id) ? undefined : gameCalled(id);
  const game = await module?.load().catch(() => undefined);
  const page = game?.dealing.accepts(sectionOf(set, section))
    ? ['play', id]
    : [section && 'section'];
  return ok(setRoute(set.id, ...page, section));
}

/** `#/list/CODE`. The set's page replaces it in the history, so Back and reload do not reopen it. */
export function LinkPage({ rest }: RouteProps): JSX.Element | null {
  const to = useLoaded(() => openLink(rest), [rest]);
  useRedirect(to?.ok && to.value);
  return to?.ok === false ? (
    <ProblemPage title={t('cannotOpen')} text={explain(to.problem)} />
  ) : null;
}
