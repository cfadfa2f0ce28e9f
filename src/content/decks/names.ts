import { isPicture, type DeckId } from './decks.ts';
import { decksText as t } from '../../platform/texts.ts';

export function deckName(id: DeckId): string {
  return t(`deck.${id}`);
}

/** What a picture shows, in the player's language. A face that is no picture is its own name. */
export function pictureName(face: string): string {
  return isPicture(face) ? t(`picture.${face}` as Parameters<typeof t>[0]) : face;
}
