// A set as a file to keep or send.
import { makeCsv, makeKvtml } from '../../content/lists/write.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { fileOf, isWhole, makeSetFile } from '../../content/sets/file.ts';
import type { Result } from '../../engine/result.ts';
import { saveFile } from '../../platform/files.ts';
import { explain } from '../../platform/messages.ts';
import { backupText as backup, setsText as t } from '../../platform/texts.ts';
import { tell } from '../../ui/overlays/Dialog.tsx';

const FORMATS = {
  CSV: { make: makeCsv, type: 'text/csv' },
  KVTML: { make: makeKvtml, type: 'application/x-kvtml' },
};

function save(name: string, file: Result<Uint8Array<ArrayBuffer>>, type: string): void {
  if (file.ok) saveFile(name, file.value, type);
  else void tell(t('saveFile'), explain(file.problem));
}

/** Only the words, hints and sections, for other programs. */
export function exportWords(
  { title, language, items }: ItemSet,
  format: keyof typeof FORMATS,
): void {
  const { make, type } = FORMATS[format];
  const words = items.flatMap(({ word, hint = '', section }) =>
    word ? { word, hint, section } : [],
  );
  save(`${title}.${format.toLowerCase()}`, make({ title, language, words }), type);
}

export async function exportSet(set: ItemSet): Promise<void> {
  const contents = await fileOf(set);
  const file = makeSetFile(contents);
  save(`${set.title}.parlour.zip`, file, 'application/zip');
  if (file.ok && !isWhole(contents)) await tell(t('saveFile'), backup('partialMedia'));
}
