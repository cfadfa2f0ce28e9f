import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CATEGORY_IDS,
  type CategoryId,
  type PackEntry,
  type Pack,
} from '../../src/content/packs/pack.ts';
import { numberEntries } from './from-cldr.ts';

/** English has phrases for hints, so that it comes with the app and needs no pictures. */
export function englishPack(): Pack {
  const categories = CATEGORY_IDS.map((id) => ({
    id,
    words: id === 'numbers' ? numberEntries('en') : writtenEntries(id),
  }));
  return {
    language: 'en',
    name: 'English',
    categories: categories.filter(({ words }) => words.length > 0),
  };
}

function writtenEntries(id: CategoryId): PackEntry[] {
  const path = join(import.meta.dirname, `english/${id}.txt`);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').trim().split(/\r?\n/) : [];
  return lines.map((line) => {
    const [word = '', hint] = line.split(': ');
    return { word, hint };
  });
}
