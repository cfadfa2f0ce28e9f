import type { PhotoDeck } from './deck.ts';

/**
 * A saved game names a photo as `photo:3:ID`. The number is its place in the deck when it was
 * dealt, which keeps the cards apart wherever the photos themselves are missing.
 */
export interface PhotoFace {
  readonly id: string;
  readonly number: number;
}

export function parsePhotoFace(face: string): PhotoFace | undefined {
  const [, number, id] = /^photo:([1-9]\d{0,2}):([a-z\d]+)$/.exec(face) ?? [];
  return id === undefined ? undefined : { id, number: Number(number) };
}

export function facesOf({ photos }: PhotoDeck): string[] {
  return photos.map(({ id }, index) => `photo:${index + 1}:${id}`);
}

/** Each photo that has a caption, as its face and that caption. */
export function captionedFaces(deck: PhotoDeck): (readonly [face: string, caption: string])[] {
  return facesOf(deck)
    .map((face, index) => [face, deck.photos[index]?.caption.trim() ?? ''] as const)
    .filter(([, caption]) => caption !== '');
}

export function suitsPhotos({ photos }: PhotoDeck): boolean {
  return photos.length >= 2;
}

/** Photo with caption needs two captions that differ. */
export function suitsCaptions(deck: PhotoDeck): boolean {
  return new Set(captionedFaces(deck).map(([, caption]) => caption)).size >= 2;
}
