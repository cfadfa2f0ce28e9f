import dog from 'picture:dog-face';
import grandmother from 'picture:old-woman';
import house from 'picture:house-with-garden';
import type { JSX } from 'preact';
import type { Photo } from '../../content/photos/deck.ts';
import { PhotoCard } from '../../content/photos/PhotoCard.tsx';
import './PhotoFan.css';

/** A deck's first photos as cards on the table, for decoration. With none, drawings stand in. */
export function PhotoFan({ photos = [] }: { readonly photos?: readonly Photo[] }): JSX.Element {
  const cards =
    photos.length > 0
      ? photos.slice(0, 3).map(({ id }, index) => <PhotoCard key={id} id={id} number={index + 1} />)
      : [dog, grandmother, house].map((src) => <img key={src} src={src} alt="" />);
  return (
    <div class="photo-fan" aria-hidden="true" dir="ltr">
      {cards.map((card, index) => (
        <span key={index} style={{ '--lean': index - (cards.length - 1) / 2 }}>
          {card}
        </span>
      ))}
    </div>
  );
}
