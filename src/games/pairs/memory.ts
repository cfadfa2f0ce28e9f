import type { View } from './rules.ts';

/** The pair that each remembered card belongs to, by position. The freshest comes last. */
export type Memory = ReadonlyMap<number, string>;

/**
 * The memory after one more view. A card is learnt at its turn's Continue, which is when the rules
 * count it as seen: one that was taken back may yet be moved by magic.
 */
export function remember(memory: Memory, before: View | undefined, view: View): Memory {
  if (!before || view.turns === before.turns) return memory;
  const next = new Map(memory);
  for (const position of before.picks) {
    next.delete(position);
    if (view.cards[position] === null) next.set(position, before.pairs[position] as string);
  }
  return next;
}

/** All that a perfect memory holds after these views. */
export function memoryOf(views: Iterable<View>): Memory {
  let memory: Memory = new Map();
  let before: View | undefined;
  for (const view of views) {
    memory = remember(memory, before, view);
    before = view;
  }
  return memory;
}
