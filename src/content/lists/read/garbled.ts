import { excerpt, type Problem } from '../../../engine/result.ts';
import type { ListEntry } from '../entries.ts';
import { decodeAs } from './encoding.ts';
import { share } from './table.ts';

/** Text that was garbled before it was saved: UTF-8 opened in a code page turns café into cafÃ©. */
export interface Garbling {
  readonly doubt: Problem;
  readonly mend: (text: string) => string;
}

const WESTERN = 'windows-1252';
const OTHER_PAGES = ['macintosh', ...[0, 1, 3, 4, 5, 6, 7].map((last) => `windows-125${last}`)];

/** Roughly one cell. It is mended only if all of it decodes, which ungarbled text rarely does. */
const PIECE = /[^\n\t,;:"<>]+/g;
const BEYOND_ASCII = /[^\0-\x7f]/;
const WESTERN_SIGN = /[Â-ô][\x80-\xbfŒ-™]/;
/** What sound text such as CAFÉ’S or Fuß“ would turn into: rare letters, or a mix of scripts. */
const UNLIKELY =
  /[\u0250-\u02af\u0700-\u08ff\p{Cn}\p{Co}]|[a-zA-Z](?!\p{sc=Latin}|ʼ)\p{L}|(?!\p{sc=Latin}|ʼ)\p{L}[a-z]/u;
/** Garbling that cannot be undone, such as the ? that a code page saves for a letter it lacks. */
const LOST_LETTER = /(?:^|\p{L})\?+\p{L}|\p{Ll}[ÃÂ]|Ã[\xa1-\xbf]|â€/u;

const byteTables = new Map<string, ReadonlyMap<string, number>>();

function bytesOf(page: string): ReadonlyMap<string, number> {
  const known = byteTables.get(page);
  if (known) return known;
  const all = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const table = new Map(Array.from(decodeAs(page, all), (character, byte) => [character, byte]));
  // Latin-1, and the gaps in a Windows page, leave these bytes as control characters.
  for (let byte = 0x80; byte < 0xa0; byte++) table.set(String.fromCharCode(byte), byte);
  byteTables.set(page, table);
  return table;
}

const utf8 = new TextDecoder();

function undo(piece: string, page: string): string | undefined {
  if (!BEYOND_ASCII.test(piece)) return undefined;
  const table = bytesOf(page);
  // No UTF-8 has the byte 0xff, so a character that the page lacks spoils the piece.
  const text = utf8.decode(Uint8Array.from(piece, (character) => table.get(character) ?? 0xff));
  return text.includes('\ufffd') || UNLIKELY.test(text) ? undefined : text;
}

/** Each opening and saving garbles the text once more. */
function mendPiece(piece: string, page: string): string {
  const once = undo(piece, page);
  return once === undefined ? piece : mendPiece(once, page);
}

function garblingIn(page: string, example: string): Garbling {
  const values = {
    text: excerpt(example.trim()),
    mended: excerpt(mendPiece(example, page).trim()),
  };
  return {
    doubt: { code: 'lists.doubt.garbled', values },
    mend: (text) => text.replace(PIECE, (piece) => mendPiece(piece, page)),
  };
}

/** One piece that decodes proves the Western page. In others most must, as Её decodes by chance. */
export function findGarbling(text: string): Garbling | undefined {
  if (!BEYOND_ASCII.test(text)) return undefined;
  const marked = (text.match(PIECE) ?? []).filter((piece) => BEYOND_ASCII.test(piece));
  const sample = marked.slice(0, 100).filter((piece) => piece.length < 1000);
  const [best] = [WESTERN, ...OTHER_PAGES]
    .map((page) => ({
      page,
      part: share(sample, (piece) => undo(piece, page) !== undefined),
      example: sample.find((piece) => /\p{L}.*\p{L}/u.test(undo(piece, page) ?? '')),
    }))
    .sort((a, b) => b.part - a.part);
  if (best?.example && best.part > 0.5) return garblingIn(best.page, best.example);
  const stray = marked.find((piece) => WESTERN_SIGN.test(piece) && undo(piece, WESTERN));
  return stray === undefined ? undefined : garblingIn(WESTERN, stray);
}

/** Names the first word that no reading can put right. */
export function doubtLostLetters(words: readonly ListEntry[]): Problem | undefined {
  const lost = words.find(({ word }) => LOST_LETTER.test(word));
  return lost && { code: 'lists.doubt.lostLetter', values: { word: excerpt(lost.word) } };
}
