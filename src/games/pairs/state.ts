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
}

export function start({ cards, players = [{}], gentle = false }: Setup): State {
  return {
    cards: cards.map((card) => ({ face: faceOf(card), pair: fingerprint(pairOf(card)) })),
    seen: cards.map(() => false),
    owners: cards.map(() => null),
    flips: [],
    tookBack: false,
    players: players.map((seat) => ({ ...seat, pairs: 0, mistakes: 0 })),
    player: 0,
    turns: 0,
    helped: false,
    gentle,
  };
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
