import { parseLeave } from '../../engine/leaving.ts';
import { randomFor } from '../../engine/random.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import type { DueMove, Rules, Status, Summary } from '../../engine/rules.ts';
import { computerMove } from './coach.ts';
import { parseFace } from './faces.ts';
import { parseSetup, type Setup } from './setup.ts';
import { isOver, mistakesOf, start, viewOf, winnersOf } from './state.ts';
import type { Flip, State, View } from './state.ts';
import { endTurn, leave, pick, type Event } from './turn.ts';

type Move = Flip | 'continue' | { readonly leaves: number };

const THINKING_MILLIS = 1000;
const LOOKING_MILLIS = { match: 1200, miss: 2000 };
const MILLIS_PER_LETTER = 60;

function parseMove(text: string): Result<Move> {
  if (text === 'continue') return ok('continue');
  const leaves = parseLeave(text);
  if (leaves !== undefined) return ok({ leaves });
  const [, verb, position] = /^(pick|magic) (\d{1,9})$/.exec(text) ?? [];
  if (!verb) return fail('pairs.problem.move', { move: excerpt(text) });
  return ok({ position: Number(position), magic: verb === 'magic' });
}

/** A seat wins with more pairs than any other. The table as a whole loses only to the computer. */
function status(state: State, seat?: number): Status {
  if (!isOver(state)) return 'playing';
  const winners = winnersOf(state);
  if (seat === undefined)
    return winners.every((at) => state.players[at]?.computer) ? 'lost' : 'won';
  if (!winners.includes(seat)) return 'lost';
  return winners.length > 1 ? 'drawn' : 'won';
}

function readingMillis(face: string): number {
  const shown = parseFace(face);
  if (shown.kind === 'picture') return 0;
  return 500 + ('text' in shown ? shown.text.length * MILLIS_PER_LETTER : 0);
}

/** Long enough to take in both cards: longer for a miss, and for anything to read, count or hear. */
function pauseFor({ canContinue, match, picks, cards }: View): number {
  if (!canContinue) return THINKING_MILLIS;
  const looking = LOOKING_MILLIS[match ? 'match' : 'miss'];
  return picks.reduce((sum, position) => sum + readingMillis(cards[position] ?? ''), looking);
}

/** The computer's moves, and Continue for those who have asked that it come by itself. */
function due(state: State): DueMove | undefined {
  const strength = state.players[state.player]?.computer;
  if (!strength && state.flips.length < 2) return undefined;
  const view = viewOf(state);
  const time = { millis: pauseFor(view), since: 'move' } as const;
  if (!strength) return { ...time, move: 'continue', optional: true };
  const random = randomFor(...state.cards.map(({ pair }) => pair), state.turns, view.picks.length);
  return { ...time, move: computerMove(strength, view, new Map(state.shown), random) };
}

/** The most mistakes that still earn three stars, and two. */
export function starLimits(pairs: number): { readonly three: number; readonly two: number } {
  return { three: Math.floor(pairs / 3), two: Math.floor(pairs * 1.5) };
}

/** `8`, `8-gentle`, `8-faceUp` or `8-together`. */
function variantOf({ cards, players, faceUp, gentle }: State): string {
  const kind = players.length > 1 ? 'together' : faceUp ? 'faceUp' : gentle && 'gentle';
  return [cards.length / 2, kind].filter(Boolean).join('-');
}

/** It counts one seat's mistakes, or without a seat every person's, but never the computer's. */
function summarise(state: State, _setup: Setup, seat?: number): Summary {
  const pairs = state.cards.length / 2;
  const isGraded = state.players.length === 1 && !state.gentle && !state.faceUp;
  const mistakes = mistakesOf(
    state.players.filter(({ computer }, at) => (seat === undefined ? !computer : at === seat)),
  );
  const { three, two } = starLimits(pairs);
  const stars = 1 + Number(mistakes <= two) + Number(mistakes <= three);
  return {
    variant: variantOf(state),
    measure: mistakes,
    best: 'lowest-win',
    ...(isGraded && status(state) === 'won' && { stars }),
    helped: state.helped,
    details: { turns: state.turns },
  };
}

export const rules: Rules<Setup, State, Move, View, Event> = {
  id: 'pairs',
  undoable: false,
  parseSetup,
  parseMove,
  start,
  play(state, move) {
    if (isOver(state)) return fail('engine.problem.gameOver');
    if (move === 'continue') return endTurn(state);
    return 'leaves' in move ? leave(state, move.leaves) : pick(state, move);
  },
  view: viewOf,
  status,
  summarise,
  turn: ({ player }) => player,
  due,
  progress: ({ owners }) => owners.filter((owner) => owner !== null).length / owners.length,
};
