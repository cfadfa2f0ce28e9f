// Games that come from outside their page: from a link, a file, a review or another mode.
import { signal } from '@preact/signals';
import { fingerprint } from '../../engine/hash.ts';
import { replay } from '../../engine/playthrough.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import type { Save } from '../../engine/save.ts';
import type { GameModule } from '../../games/contract.ts';
import type { StoredGame } from '../../data/games.ts';
import { navigate } from '../../platform/navigation.ts';
import { playText as t } from '../../platform/texts.ts';
import { ask } from '../../ui/overlays/Dialog.tsx';
import { gameCalled, nameOf } from '../games.ts';
import type { Session } from '../modes/mode.ts';
import { knownDeal } from './seen-deals.ts';

/** Games sent to review during this visit, by id. Storage may be refused, or may not keep them. */
export const finishedLogs = new Map<string, StoredGame>();

export interface PendingTask {
  readonly game: string;
  readonly task: (session: Session) => Promise<unknown>;
}

/** What waits to be done at the player's own table, once its page is there. */
export const pendingTask = signal<PendingTask | undefined>(undefined);

export function sendToOwnTable(
  game: string,
  task: PendingTask['task'],
  options?: { replace: boolean },
): void {
  navigate(game, options);
  pendingTask.value = { game, task };
}

export function moduleOf({ game }: Save): Result<GameModule> {
  const module = gameCalled(game);
  return module ? ok(module) : fail('engine.problem.unknownGame', { game: excerpt(game) });
}

/** Checks a save by playing it through. Nothing stored is touched. */
export async function checkSave(save: Save): Promise<Result<Save>> {
  const module = moduleOf(save);
  if (!module.ok) return module;
  const log = replay((await module.value.load()).rules, save);
  return log.ok ? ok({ ...save, setup: log.value.setup }) : log;
}

/** Takes a checked save to its game's page. Its moves earn the receiver nothing. */
export function offerSave(save: Save, options?: { replace: boolean }): void {
  const given = { ...save, meta: { ...save.meta, given: save.moves.length > 0 } };
  sendToOwnTable(save.game, (session) => acceptSave(session, given), options);
}

/** Asks before replacing a game in progress. */
async function acceptSave(session: Session, save: Save): Promise<void> {
  const own = session.toSave();
  const sameDeal = own !== undefined && fingerprint(own.setup) === fingerprint(save.setup);
  if (session.inProgress && sameDeal && own.moves.join() === save.moves.join()) return;
  if (session.inProgress && !(await confirmOpening(save))) return;
  const played = (sameDeal && own.moves.length > 0) || (await knownDeal(save)) === 'played';
  const helped = save.meta?.helped === true || (played && session.definition.repeatIsHelp === true);
  session.open({ ...save, meta: { ...save.meta, helped } });
}

function confirmOpening(save: Save): Promise<boolean> {
  return ask({
    title: t('offer.title'),
    text: t('offer.text', { game: nameOf(save.game) }),
    yes: t('offer.yes'),
    no: t('offer.no'),
  });
}
