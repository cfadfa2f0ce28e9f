/** A wrong pick: the place in the row that was asked for, and how long that row was. */
export interface Slip {
  readonly place: number;
  readonly length: number;
}

/** As a result keeps them: `2/5 0/6`. */
export function makeSlips(slips: readonly Slip[]): string {
  return slips.map(({ place, length }) => `${place}/${length}`).join(' ');
}

export function parseSlips(text: string): Slip[] {
  return [...text.matchAll(/\b(\d\d?)\/(\d\d?)\b/g)]
    .map(([, place, length]) => ({ place: Number(place), length: Number(length) }))
    .filter(({ place, length }) => place < length);
}
