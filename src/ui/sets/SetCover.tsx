import type { ComponentChildren, JSX } from 'preact';
import type { Item, ItemSet } from '../../content/sets/set.ts';
import { hash } from '../../engine/hash.ts';
import { languageName } from '../../platform/messages.ts';
import { setsText as t } from '../../platform/texts.ts';
import { Picture } from './Picture.tsx';
import './SetCover.css';

const COLOURS = ['#0d7a66', '#6a3fc4', '#b8372a', '#a85a00', '#146ea3'];

function CoverCard({ item, lean }: { readonly item: Item; readonly lean: number }): JSX.Element {
  const text = item.word ?? item.hint ?? '';
  const letters = Math.max(1, ...text.split(' ', 9).map((part) => part.length));
  return (
    <span class="centred" style={{ '--lean': lean, '--letters': letters }}>
      {item.picture ? <Picture picture={item.picture} /> : <bdi>{text}</bdi>}
    </span>
  );
}

/** A set's first items as cards on the table, in a colour of its own. It is decoration. */
export function SetCover({ set }: { readonly set: Pick<ItemSet, 'id' | 'items'> }): JSX.Element {
  const items = set.items.slice(0, 3);
  const accent = COLOURS[hash(set.id) % COLOURS.length];
  return (
    <span class="set-cover" aria-hidden="true" dir="ltr" style={{ '--accent': accent }}>
      {items.map((item, index) => (
        <CoverCard key={item.id} item={item} lean={index - (items.length - 1) / 2} />
      ))}
    </span>
  );
}

/** A panel with a set's cover across its top. */
export function SetFront(props: { set: ItemSet; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel set-front">
      <SetCover set={props.set} />
      <div class="stack">{props.children}</div>
    </section>
  );
}

/** Such as "12 words · German", or "5 photos". */
export function setFacts({ items, language }: ItemSet): string {
  const count = items.length;
  if (count > 0 && items.every(({ picture }) => picture?.startsWith('photo:'))) {
    return t('count.photos', { count });
  }
  if (items.some(({ word, picture }) => picture && !word)) return t('count.pictures', { count });
  return `${t('count.words', { count })} · ${languageName(language)}`;
}
