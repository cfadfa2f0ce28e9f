// Tells this tab's views, and the other tabs, which kinds of record have changed.
import { batch, signal, type Signal } from '@preact/signals';
import { FORMAT } from './database.ts';
import { kindOf } from './declarations.ts';
import type { Written } from './door.ts';

interface News {
  readonly stores: readonly string[];
  readonly isPreloaded: boolean;
}

const revisions = new Map<string, Signal<number>>();

/** Goes up when a slot was changed by another tab or an arriving copy, not by play in this one. */
export const slotsMoved = signal(0);

/** Goes up when this tab has stored something that is in the change feed. */
export const storedHere = signal(0);

let otherTabs: BroadcastChannel | undefined;
let reloadPreloaded: ((isElsewhere: boolean) => Promise<void>) | undefined;

export function revisionOf(store: string): Signal<number> {
  const revision = revisions.get(store) ?? signal(0);
  revisions.set(store, revision);
  return revision;
}

export function raiseRevisions(stores: Iterable<string>): void {
  batch(() => {
    for (const store of new Set(stores)) revisionOf(store).value = revisionOf(store).peek() + 1;
  });
}

export async function showNews({ stores, isPreloaded }: News, isElsewhere = false): Promise<void> {
  if (isPreloaded) await reloadPreloaded?.(isElsewhere);
  raiseRevisions(stores);
  if (stores.includes('slots')) slotsMoved.value = slotsMoved.peek() + 1;
}

function channel(): BroadcastChannel {
  // A tab of another version may still be open, and would not understand the news.
  otherTabs ??= Object.assign(new BroadcastChannel(`parlour/records/${FORMAT}`), {
    onmessage: ({ data }: MessageEvent<News>) => void showNews(data, true),
  });
  return otherTabs;
}

/** `reload` reads the preloaded records again when they change, before any view is told. */
export function followOtherTabs(reload?: typeof reloadPreloaded): void {
  reloadPreloaded = reload ?? reloadPreloaded;
  channel();
}

export function tellOtherTabs(written: readonly Written[], also: readonly string[] = []): News {
  const stores = [...new Set([...written.map(({ after }) => after.key[0]), ...also])];
  const news = { stores, isPreloaded: stores.some((store) => kindOf([store]).preloaded) };
  if (stores.length > 0) otherTabs?.postMessage(news);
  if (stores.some((store) => !kindOf([store]).local)) storedHere.value = storedHere.peek() + 1;
  return news;
}
