import image from 'icon:image';
import type { JSX } from 'preact';
import { mediaAddress } from '../../content/sets/media.ts';
import { parseMediaRef, type MediaRef } from '../../content/sets/set.ts';
import { formatNumber } from '../../platform/messages.ts';
import { Icon } from '../controls/Icon.tsx';
import './Picture.css';

/** Steps of this many degrees keep neighbours' hues far apart. */
const GOLDEN_ANGLE = 137.5;

/** Tells missing pictures apart: a photo by its number, a pack's picture by its code point. */
function StandIn({ picture }: { readonly picture: MediaRef }): JSX.Element {
  const media = parseMediaRef(picture);
  const last = media?.kind === 'emoji' ? media.id.split('-').at(-1) : undefined;
  const number = media?.kind === 'photo' ? media.number : parseInt(last ?? '', 16) % 1000;
  return (
    <span class="picture stage picture-stand-in" style={{ '--hue': (number || 0) * GOLDEN_ANGLE }}>
      <span>{Number.isNaN(number) ? <Icon path={image} /> : formatNumber(number)}</span>
    </span>
  );
}

/** Fills its box with any picture: a photo covers it, and a drawing sits inside it. */
export function Picture(props: { readonly picture: MediaRef; readonly alt?: string }): JSX.Element {
  const { picture, alt = '' } = props;
  const address = mediaAddress(picture);
  if (address === null) return <StandIn picture={picture} />;
  const isPhoto = parseMediaRef(picture)?.kind === 'photo';
  return (
    <span class={`picture centred ${isPhoto ? 'picture-photo' : ''}`}>
      {address && <img src={address} alt={alt} draggable={false} />}
    </span>
  );
}
