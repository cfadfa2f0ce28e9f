import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { takeCopy } from '../../content/sets/arrival.ts';
import { parseSetCode } from '../../content/sets/link.ts';
import { sectionOf } from '../../content/sets/set.ts';
import { ok, type Problem, type Result } from '../../engine/result.ts';
import { explain } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { setsText as t } from '../../platform/texts.ts';
import { gameCalled, WORD_GAME } from '../../play/games.ts';
import { isHidden } from '../../play/gentle/records.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { say } from '../../ui/overlays/say.ts';
import { arrivalText, askAboutRemovals } from '../../ui/sets/arriving.ts';
import { pinSet, setRoute } from './routes.ts';

/** Stores the link's set, and gives the page that it opens at. */
async function openLink(code: string): Promise<Result<string>> {
  const link = parseSetCode(code);
  if (!link.ok) return link;
  const arrival = await takeCopy(link.value, { ask: askAboutRemovals });
  if (!arrival.ok) return arrival;
  const [{ set, changed, removed }, { game: id = WORD_GAME, section }] = [
    arrival.value,
    link.value,
  ];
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
export function LinkPage({ rest }: RouteProps): JSX.Element | undefined {
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => {
    let wanted = true;
    void openLink(rest).then((to) => {
      if (!wanted) return;
      if (to.ok) navigate(to.value, { replace: true });
      else setProblem(to.problem);
    });
    return () => (wanted = false);
  }, [rest]);
  return problem && <ProblemPage title={t('cannotOpen')} text={explain(problem)} />;
}
