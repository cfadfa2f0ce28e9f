import { signal } from '@preact/signals';
import { BUILT_IN } from '../../../../content/packs/files.ts';
import { installedLanguages, loadPack } from '../../../../content/packs/installed.ts';
import type { Pack } from '../../../../content/packs/pack.ts';
import type { Result } from '../../../../engine/result.ts';

/** The installed packs, the built-in one first. */
export const shelf = signal<readonly Pack[]>([]);

/** Brings the shelf into step with the device, and gives the pack asked for or the built-in one. */
export async function stockShelf(language = BUILT_IN): Promise<Result<Pack>> {
  const open = async (tag: string): Promise<Result<Pack>> => {
    const value = shelf.peek().find((pack) => pack.language === tag);
    return value ? { ok: true, value } : loadPack(tag);
  };
  const packs = await Promise.all((await installedLanguages()).map(open));
  shelf.value = packs.flatMap((pack) => (pack.ok ? [pack.value] : []));
  return open(shelf.peek().some((pack) => pack.language === language) ? language : BUILT_IN);
}
