import type { Random } from '../../engine/random.ts';
import type { Coach } from '../../engine/rules.ts';
import type { Strength } from './setup.ts';
import type { View } from './state.ts';

/** The pair that each remembered card belongs to, by position. The freshest comes last. */
export type Memory = ReadonlyMap<number, string>;

/**
 * The memory after one more view. A card is learnt at its turn's Continue, which is when the rules
 * count it as seen: one that was taken back may yet be moved by magic.
 */
export function remember(memory: Memory, before: View | undefined, view: View): Memory {
  if (!before) return new Map(view.open?.map(({ pair }, position) => [position, pair]));
  if (view.turns === before.turns) return memory;
  const next = new Map(memory);
  for (const position of before.picks) {
    next.delete(position);
    if (view.cards[position] === null) next.set(position, before.pairs[position] as string);
  }
  return next;
}

/** All that a perfect memory holds after these views. */
export function memoryOf(views: Iterable<View>): Memory {
  return [...views].reduce<Memory>(
    (memory, view, at, all) => remember(memory, all[at - 1], view),
    new Map(),
  );
}

export interface Advice {
  /** A remembered `pair`, the remembered `partner` of the card that is up, or `fresh` cards. */
  readonly kind: 'pair' | 'partner' | 'fresh';
  /** Both cards of a pair, the one partner, or every card that is equally good to try. */
  readonly positions: readonly number[];
}

/** The best pick for someone who remembers this much. No way of playing needs fewer turns. */
export function advise(view: View, memory: Memory): Advice | undefined {
  if (!view.canPick) return undefined;
  const down = view.cards.flatMap((face, position) => (face === null ? [position] : []));
  const holding = (pair: string | null | undefined): number[] =>
    pair ? down.filter((position) => memory.get(position) === pair) : [];
  const [first] = view.picks;
  if (first === undefined) {
    const pair = [...memory.values()].map(holding).find(({ length }) => length === 2);
    if (pair) return { kind: 'pair', positions: pair };
  } else {
    const partner = holding(view.pairs[first]);
    if (partner.length > 0) return { kind: 'partner', positions: partner };
  }
  return { kind: 'fresh', positions: down.filter((position) => !memory.has(position)) };
}

/** Plays with perfect memory. */
export function createCoach(): Coach<View> {
  let memory: Memory = new Map();
  let latest: View | undefined;
  return {
    see(view) {
      memory = remember(memory, latest, view);
      latest = view;
    },
    suggest() {
      if (!latest || latest.winners.length > 0) return undefined;
      const advice = advise(latest, memory);
      return advice ? `pick ${advice.positions[0]}` : 'continue';
    },
  };
}

/** How many of the cards last shown it keeps in mind, for each pair in the game. */
const SPANS: Readonly<Record<Strength, number>> = { forgetful: 0.15, sharp: 0.375, perfect: 2 };

/** The computer's next move. Like any player, it has only the view and what has been shown. */
export function computerMove(
  strength: Strength,
  view: View,
  shown: Memory,
  random: Random,
): string {
  const span = Math.ceil((SPANS[strength] * view.cards.length) / 2);
  const advice = advise(view, new Map([...shown].slice(-span)));
  return advice ? `pick ${random.pick(advice.positions)}` : 'continue';
}
