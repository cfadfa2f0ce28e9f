import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.ts';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/**
 * The stream of random numbers with this name, such as `randomFor(seed, 'round', 3)`. Rules name
 * a stream for each draw, so their state carries no generator. Saves depend on every number
 * that comes out of here: it must never change.
 */
export function randomFor(...name: readonly (string | number)[]): Random {
  const key = name.join('/');
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash(key, salt) | 0));
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    below,
    pick: <T>(items: readonly T[]): T => items[below(items.length)] as T,
    shuffled<T>(items: readonly T[]): T[] {
      const order = [...items];
      for (let last = order.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [order[last], order[other]] = [order[other] as T, order[last] as T];
      }
      return order;
    },
  };
}
