export interface KeyLayout {
  readonly columns: number;
  /** In the unit of the space that was given. */
  readonly width: number;
  readonly height: number;
}

/** A large alphabet's keys may shrink to this share of the target, and then they scroll. */
const SMALLEST = 0.7;
const WIDEST = 1.25;

/** Even rows of keys, as near to the target size as the space allows. */
export function layOutKeys(
  count: number,
  space: { readonly width: number; readonly height: number },
  target: number,
): KeyLayout {
  const rowsAt = (size: number): number =>
    Math.ceil(count / Math.max(1, Math.floor(space.width / size)));
  let size = target;
  while (size - 1 >= target * SMALLEST && rowsAt(size) * size > space.height) size--;
  const rows = rowsAt(size);
  const columns = Math.ceil(count / rows);
  const width = Math.min(space.width / columns, target * WIDEST);
  return { columns, width, height: Math.max(size, Math.min(width, space.height / rows)) };
}
