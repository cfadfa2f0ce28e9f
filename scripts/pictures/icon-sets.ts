import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';

interface IconSet {
  readonly width: number;
  readonly height: number;
  readonly icons: Readonly<Record<string, { readonly body: string } | undefined>>;
}

const sets = new Map<string, IconSet>();

export function iconSet(name: string): IconSet {
  const path = createRequire(import.meta.url).resolve(`@iconify-json/${name}/icons.json`);
  const set = sets.get(name) ?? (JSON.parse(readFileSync(path, 'utf8')) as IconSet);
  sets.set(name, set);
  return set;
}

/** One picture of an Iconify set as a small file, its coordinates cut to `decimals` places. */
export function pictureSvg(name: string, set = 'noto', decimals = 1): string {
  const { icons, width, height } = iconSet(set);
  const body = icons[name]?.body;
  if (body === undefined) throw new Error(`The set ${set} has no picture called “${name}”.`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  return optimize(svg, { floatPrecision: decimals }).data;
}
