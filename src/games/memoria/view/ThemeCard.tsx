import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pictureUrl, type PictureStyle } from '../../../content/decks/decks.ts';
import { parseMediaRef } from '../../../content/sets/set.ts';
import { Card } from '../../../ui/cards/Card.tsx';
import { CardText } from '../../../ui/cards/FittedText.tsx';
import { Picture } from '../../../ui/sets/Picture.tsx';
import { wordOn } from '../dealing.ts';
import { homeOf, parseCard, type Theme } from '../themes.ts';
import { Mark } from './Cover.tsx';
import { paletteOf, settings } from './settings.ts';
import './ThemeCard.css';

/** High quality is not kept for offline play, so a picture that fails gives way to medium. */
export function StyledPicture({ face, style }: { face: string; style: PictureStyle }): JSX.Element {
  const [failed, setFailed] = useState('');
  const wanted = pictureUrl(face, style);
  const src = failed === wanted ? pictureUrl(face) : wanted;
  return <img src={src} alt="" draggable={false} onError={() => setFailed(wanted)} />;
}

interface FaceProps {
  readonly card: string;
  readonly theme: Theme;
}

/** A card's face, in the player's choice of pictures. */
export function Face({ card, theme }: FaceProps): JSX.Element {
  const { picture, white } = parseCard(card, theme);
  const kind = parseMediaRef(picture)?.kind;
  if (kind === 'photo' || kind === 'emoji') return <Picture picture={picture} />;
  const plain = white || theme === 'mono' || theme === 'own';
  return (
    <span
      class={`memoria-face centred ${plain ? '' : 'memoria-face-coloured'}`}
      style={plain ? undefined : paletteOf(homeOf(picture))}
    >
      {kind === 'deck' ? (
        <StyledPicture face={picture} style={theme === 'mono' ? 'mono' : settings.value.pictures} />
      ) : (
        <CardText text={wordOn(picture)} />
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
