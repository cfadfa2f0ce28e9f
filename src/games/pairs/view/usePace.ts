import { randomFor } from '../../../engine/random.ts';
import { useCountdown } from '../../table-hooks.ts';
import { computerMove } from '../computer.ts';
import { parseFace } from '../faces.ts';
import { memoryOf } from '../memory.ts';
import type { View } from '../rules.ts';
import type { PairsGame, PairsTable } from './props.ts';

const THINKING_MILLIS = 1000;
const LOOKING_MILLIS = { match: 1200, miss: 2000 };
const MILLIS_PER_LETTER = 60;

function readingMillis(face: string): number {
  const shown = parseFace(face);
  if (shown.kind === 'picture') return 0;
  return 500 + (shown.kind === 'text' ? shown.text.length * MILLIS_PER_LETTER : 0);
}

/** Long enough to take in both cards: longer for a miss, and for anything to read or count. */
function pauseFor({ canContinue, match, picks, cards }: View): number {
  if (!canContinue) return THINKING_MILLIS;
  const looking = LOOKING_MILLIS[match ? 'match' : 'miss'];
  return picks.reduce((sum, position) => sum + readingMillis(cards[position] ?? ''), looking);
}

/** Plays the computer's next move in its turn, and otherwise Continue. */
export function moveOn(table: PairsTable, game: PairsGame): void {
  if (table.game.peek() !== game) return;
  const { view, id, moveCount } = game;
  const strength = view.players[view.player]?.computer;
  const random = randomFor(id, moveCount);
  table.play(strength ? computerMove(strength, view, memoryOf(table.views()), random) : 'continue');
}

/** Makes the moves that nobody presses: the computer's, and Continue where it is automatic. */
export function usePace(table: PairsTable, game: PairsGame, autoContinue: boolean): void {
  const { view } = game;
  const due = view.players[view.player]?.computer ?? (autoContinue && view.canContinue);
  const onEnd = (): void => moveOn(table, game);
  useCountdown(table, due ? { millis: pauseFor(view), since: 'move', onEnd } : undefined);
}
