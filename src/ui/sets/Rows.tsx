import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mediaName } from '../../content/sets/media.ts';
import type { ItemFields } from '../../content/sets/set.ts';
import { setsText as t } from '../../platform/texts.ts';
import { Picture } from './Picture.tsx';
import './Rows.css';

/** More rows than Rows.css ever shows at once, with some to spare on both sides. */
const DRAWN = 40;
const SPARE = 10;

interface RowsProps {
  readonly label: string;
  readonly headings: readonly string[];
  readonly count: number;
  readonly cells: (index: number) => readonly ComponentChildren[];
}

/** A table that draws only the rows in sight, so 200,000 scroll as lightly as twenty. */
export function Rows({ label, headings, count, cells }: RowsProps): JSX.Element {
  const [top, setTop] = useState(0);
  const first = Math.max(0, Math.min(top - SPARE, count - DRAWN));
  const drawn = Array.from({ length: Math.min(DRAWN, count) }, (_, step) => first + step);
  return (
    <div class="list-rows" role="table" aria-label={label} aria-rowcount={count + 1}>
      <div class="list-row list-headings" role="row" aria-rowindex={1}>
        {headings.map((heading) => (
          <span key={heading} role="columnheader">
            {heading}
          </span>
        ))}
      </div>
      <div
        class="list-scroll"
        role="rowgroup"
        tabIndex={0}
        style={{ '--count': count, '--first': first }}
        onScroll={({ currentTarget: { scrollTop, scrollHeight } }) =>
          setTop(Math.floor((scrollTop / scrollHeight) * count))
        }
      >
        <div class="list-track">
          {drawn.map((index) => (
            <div key={index} class="list-row" role="row" aria-rowindex={index + 2}>
              {cells(index).map((cell, column) => (
                <div key={column} role="cell">
                  {typeof cell === 'string' ? <bdi title={cell}>{cell}</bdi> : cell}
                </div>
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

interface ItemRowsProps {
  readonly items: readonly ItemFields[];
  /** What stands before a word. Without it, the item's picture. */
  readonly pictureOf?: (item: ItemFields) => ComponentChildren;
}

function thumbnailOf({ picture }: ItemFields): ComponentChildren {
  return picture && <Picture picture={picture} alt={mediaName(picture)} />;
}

export function ItemRows({ items, pictureOf = thumbnailOf }: ItemRowsProps): JSX.Element {
  function cells(index: number): ComponentChildren[] {
    const item = items[index] ?? {};
    const picture = pictureOf(item);
    const opensSection = item.section !== items[index - 1]?.section;
    return [
      <>
        {picture && <span class="list-picture">{picture}</span>}
        <bdi title={item.word}>{item.word}</bdi>
      </>,
      <>
        <bdi title={item.hint}>{item.hint}</bdi>
        {opensSection && item.section && <bdi class="list-section">{item.section}</bdi>}
      </>,
    ];
  }
  const count = items.length;
  const headings = [t('word'), t('hint')];
  return (
    <Rows label={t('count.words', { count })} headings={headings} count={count} cells={cells} />
  );
}
