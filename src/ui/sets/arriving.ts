// What the player is asked and told when a copy of a set arrives.
import type { Arrival, Removal } from '../../content/sets/arrival.ts';
import { mediaName } from '../../content/sets/media.ts';
import type { ItemSet } from '../../content/sets/set.ts';
import { excerpt } from '../../engine/result.ts';
import { formatList } from '../../platform/messages.ts';
import { setsText as t } from '../../platform/texts.ts';
import { ask } from '../overlays/Dialog.tsx';

const MOST_NAMED = 8;

function nameOf({ item: { word, hint, picture }, field }: Removal): string {
  const name = excerpt(word ?? hint ?? (picture ? mediaName(picture) : t('recording')));
  return t(`removal.${field ?? 'item'}`, { name });
}

export function askAboutRemovals(removals: readonly Removal[], set: ItemSet): Promise<boolean> {
  const count = removals.length - MOST_NAMED;
  // Items come first, or “the picture for A and B” would be read as two pictures.
  const sorted = removals.toSorted((a, b) => Number(Boolean(a.field)) - Number(Boolean(b.field)));
  const names = sorted.slice(0, MOST_NAMED).map(nameOf);
  const list = formatList(count > 0 ? [...names, t('removal.more', { count })] : names);
  return ask({
    title: t('removal.title'),
    text: t('removal.text', { title: set.title, list }),
    yes: t('remove'),
    no: t('removal.keep'),
  });
}

export function arrivalText({ added, changed, removed }: Arrival): string {
  if (added + changed + removed === 0) return t('nothingNew');
  return t(removed > 0 ? 'arrivedRemoved' : 'arrived', { added, changed, removed });
}
