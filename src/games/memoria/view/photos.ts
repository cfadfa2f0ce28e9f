import type { PhotoDeck } from '../../../content/photos/deck.ts';
import { facesOf, suitsPhotos } from '../../../content/photos/faces.ts';
import type { Host } from '../../host.ts';
import { settings } from './settings.ts';

/** Keeps a choice of photos, or of none, for the gentle games that follow. */
export function choosePhotos(deck: PhotoDeck | undefined): void {
  settings.update({ photos: deck?.id ?? '' });
}

/** The faces of the photos last chosen, unless they have gone. */
export async function chosenFaces(host: Host): Promise<string[] | undefined> {
  const { photos } = settings.value;
  const deck = photos === '' ? undefined : await host.photos.get(photos);
  return deck && suitsPhotos(deck) ? facesOf(deck) : undefined;
}
