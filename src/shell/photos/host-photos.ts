import type { PhotoDeck } from '../../content/photos/deck.ts';
import type { PhotoOffer, Photos } from '../../games/host.ts';
import { handover } from '../play/handover.ts';

const offers = handover<PhotoOffer>();

export const offerPhotos = offers.offer;

/** Loaded on demand, since most games have no use for photos. */
async function all(): Promise<readonly PhotoDeck[]> {
  return (await import('../../content/photos/library.ts')).allDecks();
}

export function photosFor(game: string): Photos {
  return {
    all,
    get: async (id) => (await all()).find((deck) => deck.id === id),
    takeOffered: () => offers.take(game),
  };
}
