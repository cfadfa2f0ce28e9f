// Drives sets without a page. There is no canvas here, so small JPEGs stand in for photos.
import { unwrap } from '../../engine/result.ts';
import type { Bytes } from '../../data/media.ts';
import { FIRST_FRAME } from '../photos/frame.ts';
import type { ResizedPhoto } from '../photos/resize.ts';
import type { ArrivalOptions } from './arrival.ts';
import type { OwnSet } from './library.ts';
import { storedMediaId } from './set.ts';
import type { StoredItem, StoredMedia } from './stored-item.ts';
import { makeWav } from './voice.ts';

/** A card of 8 by 8 pixels, whose scan is this text. */
export function jpeg(text: string): Bytes {
  const frame = [0xff, 0xc0, 0, 8, 8, 0, 8, 0, 8, 0];
  const scan = [0xff, 0xda, 0, 2, ...new TextEncoder().encode(text)];
  return Uint8Array.of(0xff, 0xd8, ...frame, ...scan, 0xff, 0xd9);
}

export function textOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && new TextDecoder().decode(bytes.subarray(16, -2));
}

export function photo(name: string): ResizedPhoto {
  return { whole: jpeg(`whole ${name}`), card: jpeg(name), frame: FIRST_FRAME };
}

export function wav(samples: number): Bytes {
  return makeWav(new Float32Array(samples).fill(0.5)) as Bytes;
}

/** The actions on sets of the tab that was opened last. An item is named by its place. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- all those modules
export async function setActions() {
  const sets = {
    ...(await import('./library.ts')),
    ...(await import('./edits.ts')),
    ...(await import('./arrival.ts')),
    ...(await import('./file.ts')),
    ...(await import('./link.ts')),
  };
  const { allOrNothing, readBytes } = await import('../../data/media.ts');
  const read = async (id: string): Promise<OwnSet> => (await sets.readSet(id)) as OwnSet;
  const itemAt = async (id: string, place: number): Promise<[OwnSet, StoredItem]> => {
    const set = await read(id);
    return [set, set.items[place] ?? sets.blankItem(set)];
  };
  const mediaOf = async (ref: string | undefined): Promise<StoredMedia | undefined> =>
    (await sets.visibleMedia()).get(storedMediaId(ref) ?? '')?.media;
  return {
    ...sets,
    mediaOf,
    words: async (id: string) => (await read(id)).items.map(({ word }) => word),
    /** What each item's card shows. */
    async cards(id: string) {
      const found = await Promise.all(
        (await read(id)).items.map(({ picture }) => mediaOf(picture)),
      );
      return Promise.all(found.map(async (one) => one && textOf(await readBytes(one.clip.bytes))));
    },
    async edit(id: string, place: number, changes: Parameters<typeof sets.editItem>[2]) {
      sets.editItem(...(await itemAt(id, place)), changes);
    },
    remove: async (id: string, place: number) => sets.removeItem(...(await itemAt(id, place))),
    async givePhoto(id: string, place: number, name: string) {
      const at = await itemAt(id, place);
      return allOrNothing((keep) => sets.putPhoto(...at, photo(name), keep));
    },
    async giveVoice(id: string, place: number, samples: number) {
      const at = await itemAt(id, place);
      return allOrNothing((keep) => sets.putVoice(...at, wav(samples), keep));
    },
    fileFor: async (id: string) => unwrap(await sets.packSet(await read(id))),
    linkFor: async (id: string) => unwrap(sets.makeSetCode({ set: await read(id) })),
    openFile: async (file: Bytes, options?: ArrivalOptions) =>
      unwrap(await sets.unpackSet(file, options)),
    openLink: async (code: string, options?: ArrivalOptions) =>
      unwrap(await sets.takeCopy(unwrap(sets.parseSetCode(code)), options)),
  };
}
