import { seatAfter } from '../../engine/leaving.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Played } from '../../engine/rules.ts';
import { isMatch, isOver, partnerOf, type Card, type Flip, type State } from './state.ts';

export type Event =
  | { readonly type: 'flipped'; readonly position: number; readonly magic: boolean }
  | { readonly type: 'taken-back'; readonly position: number }
  | {
      readonly type: 'continued';
      readonly matched: boolean;
      readonly mistakes: number;
      /** The same player has the next turn. */
      readonly again: boolean;
    }
  | { readonly type: 'ended' };

type Outcome = Result<Played<State, Event>>;

export function pick(state: State, flip: Flip): Outcome {
  const { position } = flip;
  const [first, second] = state.flips;
  const last = second ?? first;
  if (position >= state.cards.length) {
    return fail('pairs.problem.noCard', { position, last: state.cards.length - 1 });
  }
  if (state.owners[position] !== null) return fail('pairs.problem.matched');
  if (position === last?.position) return takeBack(state, last);
  if (position === first?.position) return fail('pairs.problem.firstCard');
  if (second) return fail('pairs.problem.thirdCard');
  if (first && (first.magic || flip.magic)) return pickProtected(state, first, flip);
  return turnUp(state, flip);
}

/** Magic moves only cards that nobody has seen, so it never contradicts what a player knows. */
function pickProtected(state: State, first: Flip, flip: Flip): Outcome {
  const partner = partnerOf(state, first.position);
  if (partner === flip.position) return turnUp(state, flip);
  if (state.seen[flip.position]) return fail('pairs.problem.cardSeen');
  if (state.seen[partner]) return fail('pairs.problem.partnerSeen');
  const cards = swapped(state.cards, flip.position, partner);
  return turnUp({ ...state, cards }, { ...flip, magic: true, from: partner });
}

function turnUp(state: State, flip: Flip): Outcome {
  return ok({
    state: { ...state, flips: [...state.flips, flip], helped: state.helped || flip.magic },
    events: [{ type: 'flipped', position: flip.position, magic: flip.magic }],
  });
}

function takeBack(state: State, { position, from = position }: Flip): Outcome {
  if (state.tookBack) return fail('pairs.problem.oneTakeBack');
  const cards = swapped(state.cards, position, from);
  return ok({
    state: { ...state, cards, flips: state.flips.slice(0, -1), tookBack: true, helped: true },
    events: [{ type: 'taken-back', position }],
  });
}

function swapped(cards: readonly Card[], one: number, other: number): Card[] {
  return cards.with(one, cards[other] as Card).with(other, cards[one] as Card);
}

/** A seat can leave if two remain. In its own turn, its cards go back down. */
export function leave(state: State, seat: number): Outcome {
  const { players, player, left: before = [] } = state;
  const left = [...before, seat];
  if (!players[seat] || before.includes(seat) || players.length - left.length < 2) {
    return fail('engine.problem.cannotLeave');
  }
  if (seat !== player) return ok({ state: { ...state, left }, events: [] });
  const turn = { flips: [], tookBack: false, usedSecondTry: false };
  const next = { ...state, ...turn, left, player: seatAfter(seat, players.length, left) };
  return ok({ state: next, events: [] });
}

/** Continue: the turn's cards count as seen, a match is kept, and a miss passes the turn on. */
export function endTurn(state: State): Outcome {
  if (state.flips.length < 2) return fail('pairs.problem.twoCards');
  const picks = state.flips.map(({ position }) => position);
  const matched = isMatch(state);
  const mistakes = matched ? 0 : picks.filter((position) => state.seen[position]).length;
  const secondTry = !matched && !state.usedSecondTry && state.players[state.player]?.handicap;
  const keepsTurn = matched || secondTry === true;
  const learnt = picks.map((at) => [at, (state.cards[at] as Card).pair] as const);
  const next: State = {
    ...state,
    seen: state.seen.map((seen, position) => seen || picks.includes(position)),
    owners: state.owners.map((owner, position) =>
      matched && picks.includes(position) ? state.player : owner,
    ),
    flips: [],
    tookBack: false,
    players: state.players.map((player, seat) =>
      seat === state.player
        ? { ...player, pairs: player.pairs + Number(matched), mistakes: player.mistakes + mistakes }
        : player,
    ),
    player: keepsTurn ? state.player : seatAfter(state.player, state.players.length, state.left),
    usedSecondTry: keepsTurn && (state.usedSecondTry || !matched),
    shown: [...state.shown.filter(([at]) => !picks.includes(at)), ...(matched ? [] : learnt)],
    turns: state.turns + 1,
  };
  const continued: Event = { type: 'continued', matched, mistakes, again: keepsTurn };
  return ok({ state: next, events: isOver(next) ? [continued, { type: 'ended' }] : [continued] });
}
