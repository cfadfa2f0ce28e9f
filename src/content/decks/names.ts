import { catalogue } from '../../platform/messages.ts';
import { isPicture, type DeckId } from './decks.ts';
import type en from './messages/en.json';

const t = catalogue<typeof en>('decks');

export function deckName(id: DeckId): string {
  return t(`deck.${id}`);
}

/** What a picture shows, in the player's language. A face that is no picture is its own name. */
export function pictureName(face: string): string {
  return isPicture(face) ? t(`picture.${face}` as keyof typeof en) : face;
}
