/** The searches number the directions in this order. */
export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

/** Rows of tiles, with 0 for a free cell and text such as `cat:5` for a Cat. */
export type SeenBoard = readonly (readonly (number | string)[])[];

/** `quick` is for reviewing a whole game, `normal` for hints and play. */
export type Effort = 'quick' | 'normal';

export interface RatedMove {
  readonly direction: (typeof DIRECTIONS)[number];
  /**
   * What the move is expected to be worth, or null if it moves nothing. It is 0 for a certain loss
   * and above 0 otherwise. With the model on a 4×4 it estimates the points still to come; elsewhere
   * it has no unit. Compare it with the other moves of the same board only.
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
