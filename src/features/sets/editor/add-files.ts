// Takes in photos and sets' files, one at a time to spare a phone's memory, and reports on them.
import { signal } from '@preact/signals';
import { isZip } from '../../../content/archive.ts';
import { resizePhoto } from '../../../content/photos/resize.ts';
import { unpackSet } from '../../../content/sets/arrival.ts';
import { blankItem, createSet, putPhoto } from '../../../content/sets/edits.ts';
import { readSet } from '../../../content/sets/library.ts';
import type { ItemSet } from '../../../content/sets/set.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { fail, type Failure, type Problem } from '../../../engine/result.ts';
import { newId } from '../../../platform/chance.ts';
import { language } from '../../../platform/messages.ts';
import { navigate, path } from '../../../platform/navigation.ts';
import { gentle } from '../../../data/preferences.ts';
import { allOrNothing } from '../../../data/media.ts';
import { askForLastingStorage } from '../../../data/lasting.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { say } from '../../../ui/overlays/say.ts';
import { arrivalText, askAboutRemovals } from '../../../ui/sets/arriving.ts';
import { pinSet, setRoute } from '../routes.ts';

/** Which photo is coming in, while any is. */
export const progress = signal<{ number: number; total: number } | undefined>(undefined);
/** Why the latest files were refused. They stay until the player goes to another page. */
export const refusals = signal<readonly Problem[]>([]);

let queue = Promise.resolve();

path.subscribe(() => {
  if (!progress.peek()) refusals.value = [];
});

function refuse({ problem }: Pick<Failure, 'problem'>): void {
  refusals.value = [...refusals.peek(), problem];
}

/** Goes to a page, unless the player has left the library meanwhile. */
function show(route: string): void {
  if (/^(sets|words|photos)(\/[^/]+(\/edit)?)?$/.test(path.peek())) navigate(route);
}

export function isFullOfPhotos({ items }: Pick<ItemSet, 'items'>): boolean {
  return items.filter(({ picture }) => picture?.startsWith('photo:')).length >= LIMITS.setPhotos;
}

/** Gives how many were stored. Without `into`, a set is made once the first has come. */
async function addPhotos(files: readonly File[], into: string | undefined): Promise<number> {
  const set = into ?? newId();
  let added = 0;
  for (const [index, file] of files.entries()) {
    progress.value = { number: index + 1, total: files.length };
    const photo = await resizePhoto(file);
    const stored = await readSet(set);
    // It has been deleted meanwhile.
    if (!stored && (into ?? added > 0)) break;
    if (stored && isFullOfPhotos(stored)) {
      refuse(fail('sets.problem.full', { most: LIMITS.setPhotos }));
      break;
    }
    if (!photo.ok) {
      refuse(photo);
      continue;
    }
    const head = { id: set, title: t('untitledPhotos'), language: language.peek() };
    const isStored = await allOrNothing((keep) => {
      const target = stored ?? createSet(head, []);
      putPhoto(target, blankItem(target), photo.value, keep);
    });
    if (!isStored) {
      refuse(fail('sets.problem.noRoomForPhotos', { count: files.length - index }));
      break;
    }
    if (added++ > 0 || into) continue;
    if (gentle.peek()) pinSet(head);
    show(setRoute(set, 'edit'));
  }
  return added;
}

/** Gives what changed, in words. */
async function openSetFile(file: File): Promise<string | undefined> {
  const arrival = await unpackSet(file, {
    ask: askAboutRemovals,
    onProgress: (done, total) => (progress.value = { number: done + 1, total }),
  });
  if (!arrival.ok) return void refuse(arrival);
  const { set, problems } = arrival.value;
  progress.value ??= { number: 1, total: 1 };
  for (const problem of problems) refuse({ problem });
  if (gentle.peek()) pinSet(set);
  show(setRoute(set.id));
  return arrivalText(arrival.value);
}

async function addAll(files: readonly File[], into: string | undefined): Promise<void> {
  const photos: File[] = [];
  const reports: (string | undefined)[] = [];
  refusals.value = [];
  for (const file of files) {
    const opening = await file
      .slice(0, 4)
      .arrayBuffer()
      .catch(() => undefined);
    if (opening && isZip(new Uint8Array(opening))) reports.push(await openSetFile(file));
    else photos.push(file);
  }
  if (photos.length > 0) reports.push(t('added', { count: await addPhotos(photos, into) }));
  if (reports.some(Boolean)) say(reports.filter(Boolean).join(' '));
  askForLastingStorage();
}

/** Each file is known by its content. Photos go `into` that set, or make a new one. */
export function addFiles(files: readonly File[], into?: string): Promise<void> {
  if (files.length === 0) return queue;
  return (queue = queue
    .then(() => addAll(files, into))
    .catch(reportError)
    .finally(() => (progress.value = undefined)));
}
