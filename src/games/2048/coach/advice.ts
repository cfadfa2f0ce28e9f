import { DIRECTIONS, type Direction } from '../slide.ts';

/** `quick` is for reviewing a whole game, `normal` for hints and play. */
export type Effort = 'quick' | 'normal';

export interface RatedMove {
  readonly direction: Direction;
  /**
   * What the move is expected to be worth, or null if it moves nothing. It is 0 when the search sees
   * no way to survive. With the model it grows with the points still to come; with the heuristic it
   * has no unit. Compare it with the other moves of the same board only.
   */
  readonly value: number | null;
}

/** All four moves, best first and impossible ones last. */
export type Advice = readonly RatedMove[];

/** A value for each direction, in the order of `DIRECTIONS`. */
export type MoveValues = readonly (number | null)[];

export function ranked(values: MoveValues): Advice {
  return DIRECTIONS.map((direction, index) => ({ direction, value: values[index] ?? null })).sort(
    (a, b) => (b.value ?? -1) - (a.value ?? -1),
  );
}
