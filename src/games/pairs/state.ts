import { fingerprint } from '../../engine/hash.ts';
import { faceOf, pairOf, type Seat, type Setup } from './setup.ts';

export interface Card {
  readonly face: string;
  /** The same on both cards of a pair. It does not spell out the partner's face. */
  readonly pair: string;
}

export interface Flip {
  readonly position: number;
  readonly magic: boolean;
  /** Where magic fetched this card from, so that a Take Back can return it. */
  readonly from?: number;
}

export interface Player extends Seat {
  readonly pairs: number;
  readonly mistakes: number;
}

export interface State {
  readonly cards: readonly Card[];
  /** Whether each card was up at some turn's Continue. */
  readonly seen: readonly boolean[];
  /** The player who matched each card, if anyone has. */
  readonly owners: readonly (number | null)[];
  /** This turn's cards: none, one or two. */
  readonly flips: readonly Flip[];
  readonly tookBack: boolean;
  readonly players: readonly Player[];
  /** Whose turn it is. */
  readonly player: number;
  readonly turns: number;
  readonly helped: boolean;
  readonly gentle: boolean;
  readonly faceUp: boolean;
  /** The pair of each unmatched card that has been seen, by position. The latest comes last. */
  readonly shown: readonly (readonly [position: number, pair: string])[];
  /** This player's handicap has already kept the turn once. */
  readonly usedSecondTry: boolean;
  /** The seats that have left. They keep their pairs, and cannot win. */
  readonly left?: readonly number[];
}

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
  /** Only in a face-up game: every card. `cards` then has those that are picked or matched. */
  readonly open?: readonly Card[];
  /** Only for a seat with a handicap: the seen partner of the card that is up. */
  readonly pointer?: number;
}

export function start(setup: Setup): State {
  const { players = [{}], gentle = false, faceUp = false } = setup;
  const cards = setup.cards.map((card) => ({ face: faceOf(card), pair: pairId(pairOf(card)) }));
  return {
    cards,
    seen: cards.map(() => faceUp),
    owners: cards.map(() => null),
    flips: [],
    tookBack: false,
    players: players.map((seat) => ({ ...seat, pairs: 0, mistakes: 0 })),
    player: 0,
    turns: 0,
    helped: false,
    gentle,
    faceUp,
    shown: faceUp ? cards.map(({ pair }, position) => [position, pair]) : [],
    usedSecondTry: false,
  };
}

/** What a view calls the pair that a setup calls `pair`. */
export function pairId(pair: string): string {
  return fingerprint(pair.normalize());
}

export function partnerOf({ cards }: State, position: number): number {
  return cards.findIndex(({ pair }, other) => other !== position && pair === cards[position]?.pair);
}

/** Whether this turn's two cards are up, and are a pair. */
export function isMatch(state: State): boolean {
  const [first, second] = state.flips;
  return first !== undefined && partnerOf(state, first.position) === second?.position;
}

export function isOver({ owners }: State): boolean {
  return !owners.includes(null);
}

export function isUp({ owners, flips }: State, position: number): boolean {
  return owners[position] !== null || flips.some((flip) => flip.position === position);
}

export function mistakesOf(players: readonly Player[]): number {
  return players.reduce((sum, { mistakes }) => sum + mistakes, 0);
}

export function winnersOf(state: State): number[] {
  if (!isOver(state)) return [];
  const scores = state.players.map(({ pairs }, seat) => (state.left?.includes(seat) ? -1 : pairs));
  return scores.flatMap((pairs, seat) => (pairs === Math.max(...scores) ? [seat] : []));
}

/** The last view of each turn that a person has finished. Both its cards are up. */
export function peoplesTurns(views: readonly View[]): View[] {
  return views.filter(
    ({ turns, players, player }, at) =>
      (views[at + 1]?.turns ?? 0) > turns && !players[player]?.computer,
  );
}

function pointerOf({ players, player, flips, cards, shown }: State): number | undefined {
  const [first, second] = flips;
  if (!players[player]?.handicap || !first || second) return undefined;
  const wanted = cards[first.position]?.pair;
  return shown.find(([position, pair]) => pair === wanted && position !== first.position)?.[0];
}

export function viewOf(state: State): View {
  const { seen, owners, players, player, turns, flips } = state;
  const up = state.cards.map((card, position) => (isUp(state, position) ? card : undefined));
  const canContinue = flips.length === 2 || isOver(state);
  const pointer = pointerOf(state);
  return {
    cards: up.map((card) => card?.face ?? null),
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
    pairs: up.map((card) => card?.pair ?? null),
    seen,
    owners,
    ...(state.faceUp && { open: state.cards }),
    ...(pointer !== undefined && { pointer }),
  };
}
