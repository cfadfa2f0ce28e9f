import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import type { Rules, Status, Summary } from '../../engine/rules.ts';
import { parseSetup, type Setup } from './setup.ts';
import { isMatch, isOver, isUp, start, type Flip, type Player, type State } from './state.ts';
import { endTurn, pick, type Event } from './turn.ts';

type Move = Flip | 'continue';

export interface View extends Pick<State, 'seen' | 'owners' | 'players' | 'player' | 'turns'> {
  /** Each card's face, or `null` while it is face down. */
  readonly cards: readonly (string | null)[];
  /** Equal on two face-up cards that belong together, even where their faces differ. */
  readonly pairs: readonly (string | null)[];
  readonly mistakes: number;
  /** Also true once the game is over, when Continue starts the next game's log. */
  readonly canContinue: boolean;
  readonly canPick: boolean;
  /** The card that would be taken back if it were picked now. */
  readonly takeBack: number | null;
  /** This turn's cards, whether they are a pair, and whether magic protects the turn. */
  readonly picks: readonly number[];
  readonly match: boolean;
  readonly magic: boolean;
  /** The players with the most pairs, once the game is over. */
  readonly winners: readonly number[];
}

function parseMove(text: string): Result<Move> {
  if (text === 'continue') return ok('continue');
  const [, verb, position] = /^(pick|magic) (\d{1,9})$/.exec(text) ?? [];
  if (!verb) return fail('pairs.problem.move', { move: excerpt(text) });
  return ok({ position: Number(position), magic: verb === 'magic' });
}

function mistakesOf(players: readonly Player[]): number {
  return players.reduce((sum, { mistakes }) => sum + mistakes, 0);
}

function winnersOf(state: State): number[] {
  if (!isOver(state)) return [];
  const most = Math.max(...state.players.map(({ pairs }) => pairs));
  return state.players.flatMap(({ pairs }, seat) => (pairs === most ? [seat] : []));
}

function view(state: State): View {
  const { seen, owners, players, player, turns, flips } = state;
  const shown = state.cards.map((card, position) => (isUp(state, position) ? card : undefined));
  const canContinue = flips.length === 2 || isOver(state);
  return {
    cards: shown.map((card) => card?.face ?? null),
    mistakes: mistakesOf(players),
    canContinue,
    canPick: !canContinue,
    takeBack: state.tookBack ? null : (flips.at(-1)?.position ?? null),
    picks: flips.map(({ position }) => position),
    match: isMatch(state),
    magic: flips.some(({ magic }) => magic),
    turns,
    player,
    players,
    winners: winnersOf(state),
    pairs: shown.map((card) => card?.pair ?? null),
    seen,
    owners,
  };
}

/** A game is lost only to the computer. */
function status(state: State): Status {
  if (!isOver(state)) return 'playing';
  return winnersOf(state).every((seat) => state.players[seat]?.computer) ? 'lost' : 'won';
}

/** The most mistakes that still earn three stars, and two. */
export function starLimits(pairs: number): { readonly three: number; readonly two: number } {
  return { three: Math.floor(pairs / 3), two: Math.floor(pairs * 1.5) };
}

function summarise(state: State): Summary {
  const pairs = state.cards.length / 2;
  const alone = state.players.length === 1;
  const mistakes = mistakesOf(state.players.filter(({ computer }) => !computer));
  const { three, two } = starLimits(pairs);
  const stars = 1 + Number(mistakes <= two) + Number(mistakes <= three);
  return {
    variant: alone ? `${pairs}${state.gentle ? '-gentle' : ''}` : `${pairs}-together`,
    measure: mistakes,
    best: 'lowest-win',
    ...(alone && !state.gentle && status(state) === 'won' && { stars }),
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
    return move === 'continue' ? endTurn(state) : pick(state, move);
  },
  view,
  status,
  summarise,
};
