import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Names } from './cldr.ts';

/**
 * Everyday nouns to use where CLDR describes a picture instead of naming it, from the lines
 * `subject: noun` of `corrections/LANGUAGE.txt`. A subject may also be a misspelt number.
 */
export function correctionsFor(language: string): Names {
  const path = join(import.meta.dirname, `corrections/${language}.txt`);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
  return Object.fromEntries(
    lines.map((line) => {
      const [subject = '', noun = ''] = line.split(':');
      return [subject, noun.trim()];
    }),
  );
}
