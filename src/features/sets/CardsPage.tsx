import printer from 'icon:printer';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Item, ItemSet } from '../../content/sets/set.ts';
import { mediaName } from '../../content/sets/media.ts';
import { setsText as t } from '../../platform/texts.ts';
import { Logo } from '../../ui/controls/Icon.tsx';
import { Picture } from '../../ui/sets/Picture.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import './CardsPage.css';

/** Twenty sheets. A longer list is printed in batches, which keeps the print preview quick. */
const BATCH = 200;

/** A size, in hundredths of the card's width, that fits both the longest word and the whole text. */
function sizeFor(text: string, largest: number): number {
  const longest = text.split(' ').reduce((most, part) => Math.max(most, part.length), 1);
  return Math.min(largest, Math.max(6, 125 / longest), 80 / Math.sqrt(text.length));
}

function CutOut({ item, side }: { item: Item; side: 'word' | 'hint' | 'picture' }): JSX.Element {
  const text = item[side] ?? '';
  return (
    <li class={side === 'word' ? 'cut-out' : 'cut-out cut-out-hint'}>
      <div>
        {side === 'word' && <Logo />}
        {side === 'picture' ? (
          <Picture picture={text} alt={mediaName(text)} />
        ) : (
          <bdi style={{ fontSize: `${sizeFor(text, side === 'hint' ? 11 : 18)}cqi` }}>{text}</bdi>
        )}
      </div>
    </li>
  );
}

/** An item's two cards: the first two of its word, picture and hint, or one of them twice. */
function cardsOf(item: Item): JSX.Element[] {
  const [one, other = one] = (['word', 'picture', 'hint'] as const).filter((side) => item[side]);
  return [one, other].flatMap((side, index) =>
    side ? <CutOut key={`${item.id} ${index}`} item={item} side={side} /> : [],
  );
}

/** A set as cards to print and cut out. */
export function CardsPage({ set, back }: { set: ItemSet; back: string }): JSX.Element {
  const [first, setFirst] = useState(0);
  const { items } = set;
  const batches = Array.from({ length: Math.ceil(items.length / BATCH) }, (_, batch) => ({
    value: batch * BATCH,
    label: t('range', {
      first: batch * BATCH + 1,
      last: Math.min(items.length, (batch + 1) * BATCH),
    }),
  }));
  return (
    <Page title={set.title} tools={<BackLink to={back} label={t('back')} />}>
      <div class="panel row cut-out-bar">
        <p>{t('cutOut')}</p>
        {batches.length > 1 && (
          <Select label={t('batch')} value={first} options={batches} onChange={setFirst} />
        )}
        <Button kind="primary" icon={printer} onClick={() => print()}>
          {t('print')}
        </Button>
      </div>
      <ul class="cut-outs printable paper" aria-label={t('printCards')}>
        {items.slice(first, first + BATCH).flatMap(cardsOf)}
      </ul>
    </Page>
  );
}
