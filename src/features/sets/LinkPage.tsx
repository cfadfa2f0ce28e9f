import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { createSet } from '../../content/sets/edits.ts';
import { listSets, readSet } from '../../content/sets/library.ts';
import { contentId, parseSetCode, type SharedSet } from '../../content/sets/link.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { newId } from '../../platform/chance.ts';
import { explain } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { setsText as t } from '../../platform/texts.ts';
import { gameCalled, WORD_GAME } from '../../play/games.ts';
import { isHidden } from '../../play/gentle/records.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { pinSet, setRoute } from './routes.ts';

/** Stores a shared set, unless it is here already: as it came, or edited since. */
async function keep(shared: ItemSet): Promise<ItemSet> {
  const { items, ...head } = { ...shared, title: shared.title || t('untitled') };
  const isSame = (set: ItemSet): boolean =>
    set.id === head.id ||
    (set.title === head.title && contentId(set) === contentId({ ...head, items }));
  const here = (await listSets()).find(isSame);
  // Another player may have taken the first copy for their own.
  return here ?? createSet({ ...head, id: (await readSet(head.id)) ? newId() : head.id }, items);
}

async function routeFor({ set: shared, game: id = WORD_GAME }: SharedSet): Promise<string> {
  const set = await keep(shared);
  pinSet(set);
  const game = isHidden(id)
    ? undefined
    : await gameCalled(id)
        ?.load()
        .catch(() => undefined);
  return game?.dealing.accepts(set) ? setRoute(set.id, 'play', id) : setRoute(set.id);
}

/** `#/list/CODE`. The set's page replaces it in the history, so Back and reload do not reopen it. */
export function LinkPage({ rest }: RouteProps): JSX.Element | null {
  const link = useMemo(() => parseSetCode(rest), [rest]);
  useEffect(() => {
    let wanted = true;
    if (link.ok) void routeFor(link.value).then((to) => wanted && navigate(to, { replace: true }));
    return () => (wanted = false);
  }, [link]);
  return link.ok ? null : <ProblemPage title={t('cannotOpen')} text={explain(link.problem)} />;
}
