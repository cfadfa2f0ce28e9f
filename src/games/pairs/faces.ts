import { isPicture } from '../../content/decks/decks.ts';
import { parsePhotoFace, type PhotoFace } from '../../content/photos/faces.ts';

/**
 * What a face shows. `fox` is a picture, `name:fox` its name in the player's language, `dots:5`
 * five dots, `photo:1:ID` someone's photo, and `text:fox` the word itself. Any other face is text.
 */
export type Shown =
  | { readonly kind: 'picture' | 'name'; readonly picture: string }
  | { readonly kind: 'dots'; readonly count: number }
  | { readonly kind: 'photo'; readonly photo: PhotoFace }
  | { readonly kind: 'text'; readonly text: string };

export function parseFace(face: string): Shown {
  if (isPicture(face)) return { kind: 'picture', picture: face };
  const photo = parsePhotoFace(face);
  if (photo) return { kind: 'photo', photo };
  const [, prefix, rest = ''] = /^(name|dots|text):(.+)$/s.exec(face) ?? [];
  if (prefix === 'name' && isPicture(rest)) return { kind: 'name', picture: rest };
  if (prefix === 'dots' && /^(1?[1-9]|[12]0)$/.test(rest)) return { kind: 'dots', count: +rest };
  return { kind: 'text', text: prefix === 'text' ? rest : face };
}

/** The face that shows someone's text as it is, even where it spells a picture's name. */
export function makeTextFace(text: string): string {
  const shown = parseFace(text);
  return shown.kind === 'text' && shown.text === text ? text : `text:${text}`;
}
