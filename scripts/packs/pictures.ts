import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pictures } from '../../src/content/packs/pack.ts';
import { pictureSvg } from '../pictures/icon-sets.ts';
import { lookUp, MODULES } from './cldr.ts';
import { COUNTRIES, itemsOf, PICTURED } from './subjects.ts';

const REGIONAL_INDICATOR_OFFSET = 0x1f1a5;

const notoIds = new Map(
  Object.entries(lookUp('@iconify-json/noto/chars.json') as Record<string, string>).map(
    ([id, name]) => [name, id.replaceAll('-fe0f', '')],
  ),
);

export function pictureId(name: string): string {
  const id = notoIds.get(name);
  if (id === undefined) throw new Error(`Noto has no picture called “${name}”.`);
  return id;
}

export function flagId(country: string): string {
  const points = Array.from(country, (letter) => letter.charCodeAt(0) + REGIONAL_INDICATOR_OFFSET);
  return points.map((point) => point.toString(16)).join('-');
}

export function emojiOf(id: string): string {
  return String.fromCodePoint(...id.split('-').map((point) => parseInt(point, 16)));
}

/** Every picture and flag that a pack may name. */
export function drawHintPictures(): Pictures {
  const things = Object.values(PICTURED).flatMap(itemsOf);
  return Object.fromEntries([
    ...things.map((name) => [pictureId(name), pictureSvg(name)] as const),
    ...itemsOf(COUNTRIES).map((country) => [flagId(country), flagSvg(country)] as const),
  ]);
}

function flagSvg(country: string): string {
  return readFileSync(join(MODULES, `country-flag-icons/3x2/${country}.svg`), 'utf8');
}
