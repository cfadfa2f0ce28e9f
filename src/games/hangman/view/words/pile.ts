import { randomFor } from '../../../../engine/random.ts';

/** A shuffled category, and how much of it has been dealt. Three numbers, however long it is. */
export interface Pile {
  readonly seed: number;
  readonly size: number;
  readonly drawn: number;
}

function placeAt({ seed, size }: Pile, turn: number): number {
  const places = Array.from({ length: size }, (_, place) => place);
  return randomFor(seed, 'words').shuffled(places)[turn] ?? 0;
}

/** The next word's place. A pile that is used up, or whose words have changed, is shuffled anew. */
export function draw(
  pile: Pile | undefined,
  size: number,
  seed: number,
): { place: number; pile: Pile } {
  if (pile?.size === size && pile.drawn < size) {
    return { place: placeAt(pile, pile.drawn), pile: { ...pile, drawn: pile.drawn + 1 } };
  }
  const fresh = { seed, size, drawn: 1 };
  const place = placeAt(fresh, 0);
  const isJustPlayed = size > 1 && pile?.size === size && place === placeAt(pile, size - 1);
  return isJustPlayed ? draw(pile, size, seed + 1) : { place, pile: fresh };
}
