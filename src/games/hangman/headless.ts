import { INDEX_PATH, packPath, parseIndex, parsePack } from '../../content/packs/files.ts';
import { closestLanguage, entriesOf } from '../../content/packs/pack.ts';
import type { HeadlessGame, ReadSiteFile } from '../headless.ts';
import { createCoach } from './coach.ts';
import { rules, type HangmanView } from './rules.ts';

/** The words of the closest pack, or none for a language that has no pack. */
async function packWords(tag: string, readSiteFile: ReadSiteFile): Promise<string[]> {
  const offers = (await parseIndex(await readSiteFile(INDEX_PATH)))?.packs ?? [];
  const language = closestLanguage(
    tag,
    offers.map(({ language }) => language),
  );
  const pack = language && (await parsePack(await readSiteFile(packPath(language))));
  return pack ? entriesOf(pack).map(({ word }) => word) : [];
}

export const headless: HeadlessGame<HangmanView> = {
  rules,
  draw({ cells, missed, misses, maxMisses }) {
    const pattern = cells.map(({ text }) => text ?? '_').join(' ');
    return `${pattern}\n✗ ${misses}/${maxMisses ?? '∞'}  ${missed.join(' ')}`.trimEnd();
  },
  async createCoach({ language }, readSiteFile) {
    return createCoach(await packWords(language, readSiteFile));
  },
};
