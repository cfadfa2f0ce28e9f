import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPicture } from '../../../content/decks/decks.ts';
import { pictureUrl, type PictureStyle } from '../../../content/decks/pictures.ts';
import { Card } from '../../../ui/Card.tsx';
import { homeOf, parseCard, type Theme } from '../themes.ts';
import { Mark } from './Mark.tsx';
import { paletteOf } from './palette.ts';
import { settings } from './settings.ts';
import './ThemeCard.css';

/** High quality is not kept for offline play, so a picture that fails gives way to medium. */
export function Picture({ face, style }: { face: string; style: PictureStyle }): JSX.Element {
  const [failed, setFailed] = useState('');
  const wanted = pictureUrl(face, style);
  const src = failed === wanted ? pictureUrl(face) : wanted;
  return <img src={src} alt="" draggable={false} onError={() => setFailed(wanted)} />;
}

/** A card's face, in the player's choice of pictures. */
export function Face({ card, theme }: { card: string; theme: Theme }): JSX.Element {
  const { picture, white } = parseCard(card, theme);
  const plain = white || theme === 'mono' || theme === 'own';
  return (
    <span
      class={`memoria-face ${plain ? '' : 'memoria-face-coloured'}`}
      style={plain ? undefined : paletteOf(homeOf(picture))}
    >
      {isPicture(picture) ? (
        <Picture face={picture} style={theme === 'mono' ? 'mono' : settings.value.pictures} />
      ) : (
        <bdi>{picture}</bdi>
      )}
    </span>
  );
}

interface ThemeCardProps extends Omit<ComponentProps<typeof Card>, 'face' | 'back'> {
  /** `null` lies face down. */
  readonly card: string | null;
  readonly theme: Theme;
}

export function ThemeCard({ card, theme, ...rest }: ThemeCardProps): JSX.Element {
  return (
    <Card
      face={card !== null && <Face card={card} theme={theme} />}
      back={settings.value.logo ? <Mark /> : null}
      {...rest}
    />
  );
}
