import type { Coach } from '../../engine/coach.ts';
import { remember, type Memory } from './memory.ts';
import type { View } from './rules.ts';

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
