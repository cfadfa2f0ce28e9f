import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gzipSync } from 'node:zlib';
import {
  BUILT_IN,
  INDEX_PATH,
  packPath,
  PICTURE_NAMES_PATH,
  PICTURES_PATH,
  revisionOf,
} from '../../src/content/packs/files.ts';
import {
  entriesOf,
  type DailyEntry,
  type PackListing,
  type Pack,
  type PackIndex,
  type Pictures,
} from '../../src/content/packs/pack.ts';
import { englishPictureNames } from './english-names.ts';
import { englishPack } from './english.ts';
import { languageName, packFromCldr } from './from-cldr.ts';
import { itemsOf, LANGUAGES } from './subjects.ts';

/** Each file of `past-dailies` is named for its last day, and holds a `dailyPool` by language. */
function readPastDailies(): { until: string; pools: Partial<Record<string, DailyEntry[]>> }[] {
  const folder = join(import.meta.dirname, 'past-dailies');
  return readdirSync(folder)
    .sort()
    .map((name) => ({
      until: name.replace('.json.br', ''),
      pools: JSON.parse(
        brotliDecompressSync(readFileSync(join(folder, name))).toString(),
      ) as Record<string, DailyEntry[]>,
    }));
}

export function buildPacks(): Pack[] {
  const past = readPastDailies();
  return [englishPack(), ...itemsOf(LANGUAGES).map(packFromCldr)].map((pack) => ({
    ...pack,
    pastDailies: past.flatMap(({ until, pools: { [pack.language]: pool } }) =>
      pool ? [{ until, pool }] : [],
    ),
  }));
}

/** The site's files for these packs, by path. */
export function packFiles(packs: readonly Pack[], pictures: Pictures): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const offers = packs.map((pack): PackListing => {
    const { language, name, categories } = pack;
    const file = language === BUILT_IN ? toJson(pack) : gzipSync(toJson(pack));
    files.set(packPath(language), file);
    return {
      language,
      name,
      englishName: languageName(language, 'en'),
      words: entriesOf(pack).length,
      categories: categories.length,
      bytes: file.length,
    };
  });
  files.set(PICTURE_NAMES_PATH, toJson(englishPictureNames()));
  const pictureFile = gzipSync(toJson({ pictures }), { level: 9 });
  files.set(PICTURES_PATH, pictureFile);
  const installable = [...files].filter(([path]) => path.endsWith('.pack'));
  const index: PackIndex = {
    packs: offers.sort((a, b) => a.englishName.localeCompare(b.englishName, 'en')),
    pictureBytes: pictureFile.length,
    revisions: Object.fromEntries(installable.map(([path, file]) => [path, revisionOf(file)])),
  };
  return files.set(INDEX_PATH, toJson(index));
}

function toJson(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}
