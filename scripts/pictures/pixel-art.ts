import { Resvg } from '@resvg/resvg-js';

/** The picture's side in pixels, without its outline. */
const SIDE = 26;
/** Each pixel is voted on by this many samples each way, so that colours never blend. */
const SAMPLES = 4;
const MOST_COLOURS = 7;
const OUTLINE = '#324';

type Colour = readonly [number, number, number];
type Grid = (string | undefined)[][];

function distance(a: Colour, b: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

function commonestFirst<T>(items: readonly T[], weight: (item: T) => number = () => 1): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + weight(item));
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

function channels(hex: string): Colour {
  const channel = (index: number): number => parseInt(hex.charAt(index), 16) * 17;
  return [channel(1), channel(2), channel(3)];
}

/** The picture's samples, row by row, as three-digit colours; none where it is clear. */
function sample(svg: string): (string | undefined)[] {
  const fitTo = { mode: 'width', value: SIDE * SAMPLES } as const;
  const { pixels } = new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render();
  return Array.from({ length: pixels.length / 4 }, (_, index) => {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(index * 4, index * 4 + 4);
    const digits = [red, green, blue].map((value) => Math.round((value * 15) / alpha).toString(16));
    return alpha < 90 ? undefined : `#${digits.join('')}`;
  });
}

/** The commonest colours that are clearly unlike one another. */
function paletteOf(colours: readonly string[]): string[] {
  const palette: string[] = [];
  for (const colour of commonestFirst(colours)) {
    const isNew = palette.every((known) => distance(channels(known), channels(colour)) > 48);
    if (isNew && palette.length < MOST_COLOURS) palette.push(colour);
  }
  return palette;
}

function pixelate(samples: readonly (string | undefined)[]): Grid {
  const painted = samples.filter((colour) => colour !== undefined);
  const palette = paletteOf(painted);
  const nearestTo = (colour: Colour): string | undefined =>
    palette.toSorted((a, b) => distance(channels(a), colour) - distance(channels(b), colour))[0];
  const nearest = new Map([...new Set(painted)].map((hex) => [hex, nearestTo(channels(hex))]));
  // Rare colours are the details, such as eyes, so their votes count for more.
  const weight = (colour?: string): number => (colour ? 1 + palette.indexOf(colour) / 6 : 0.6);
  const pixel = (x: number, y: number): string | undefined => {
    const votes = Array.from({ length: SAMPLES ** 2 }, (_, index) => {
      const row = y * SAMPLES + Math.floor(index / SAMPLES);
      return nearest.get(samples[(row * SIDE + x) * SAMPLES + (index % SAMPLES)] ?? '');
    });
    return commonestFirst(votes, weight)[0];
  };
  return square(SIDE, pixel);
}

function square(side: number, pixel: (x: number, y: number) => string | undefined): Grid {
  const steps = [...Array(side).keys()];
  return steps.map((y) => steps.map((x) => pixel(x, y)));
}

/** The picture's shape, one pixel larger all round. */
function outlineOf(grid: Grid): Grid {
  const at = (x: number, y: number): string | undefined => grid[y - 1]?.[x - 1];
  return square(SIDE + 2, (x, y) =>
    [at(x, y), at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].some(Boolean)
      ? OUTLINE
      : undefined,
  );
}

/** One path a colour, each run of pixels being a stroke one pixel wide. */
function paths(grid: Grid, margin: number): string {
  const colours = [...new Set(grid.flat())].filter((colour) => colour !== undefined);
  const path = (colour: string): string => {
    const rows = grid.map((row) => row.map((pixel) => (pixel === colour ? '#' : ' ')).join(''));
    const runs = rows.flatMap((row, y) =>
      Array.from(
        row.matchAll(/#+/g),
        (run) => `M${run.index + margin} ${y + margin}h${run[0].length}`,
      ),
    );
    return `<path stroke="${colour}" d="${runs.join('')}"/>`;
  };
  return colours.map(path).join('');
}

/** Redraws a picture as a sprite: a coarse grid, a few flat colours and a dark outline. */
export function pixelArt(svg: string): string {
  const grid = pixelate(sample(svg));
  const frame = `viewBox="0 -.5 ${SIDE + 2} ${SIDE + 2}" shape-rendering="crispEdges"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${paths(outlineOf(grid), 0)}${paths(grid, 1)}</svg>`;
}
