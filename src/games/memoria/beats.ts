import type { View } from './state.ts';

/** What the table is doing between two moves. Only in `pick` does a pick count. */
export type BeatName = 'cheer' | 'slip' | 'study' | 'deal' | 'turn' | 'pick';

export interface Beat {
  readonly name: BeatName;
  /** Milliseconds after the last move. A beat with no end waits for the player. */
  readonly from: number;
  readonly until?: number;
}

const DEAL_MILLIS = 1500;
const TURN_MILLIS = 1000;
const CHEER_MILLIS = 2500;

function studyMillis(round: number): number {
  return 2500 + 1500 * round;
}

/** How long a row is shown after a miss: a longer one takes longer to look over. */
export function slipSeconds(round: number): number {
  return 4 + Math.floor(round / 4);
}

function pauseAfterMove({
  phase,
  after,
  previous,
  round,
  mode,
}: View): [BeatName, number] | undefined {
  if (phase === 'recall') return after === 'ready' ? ['deal', DEAL_MILLIS] : ['turn', TURN_MILLIS];
  // A gentle game's cheer is not timed: it lasts until the player goes on.
  if (!previous || mode === 'gentle') return undefined;
  return after === 'round' ? ['cheer', CHEER_MILLIS] : ['slip', slipSeconds(round) * 1000];
}

/** Follows from the view and the clock alone, so a reload lands on the same beat. */
export function beatAt(view: View, millisSinceMove: number): Beat {
  const [name, from] = pauseAfterMove(view) ?? [undefined, 0];
  if (name && millisSinceMove < from) return { name, from: 0, until: from };
  if (view.phase === 'recall') return { name: 'pick', from };
  if (view.mode !== 'classic') return { name: 'study', from };
  return { name: 'study', from, until: from + studyMillis(view.round) };
}
