import { CODE_PAGES, decodeAs, guessCodePage } from './code-pages.ts';

export const ENCODINGS: readonly string[] = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  ...CODE_PAGES,
  'macintosh',
];

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** Nothing in the file says which encoding it is in. */
  readonly guessed: boolean;
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** In UTF-16 every second byte names the alphabet, and for most alphabets that is a small number. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, 2048);
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => sample.filter((byte, index) => index % 2 === side && byte < 7).length,
  );
  if (Math.max(even, odd) < Math.max(2, sample.length / 8)) return undefined;
  if (odd > even * 4) return 'utf-16le';
  return even > odd * 4 ? 'utf-16be' : undefined;
}

/** A declaration of UTF-8 is passed over: this is asked only once the bytes have denied it. */
function declaredEncoding(text: string): string | undefined {
  const label = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(text.slice(0, 200))?.[1];
  try {
    return label && !/^utf/i.test(label) ? new TextDecoder(label).encoding : undefined;
  } catch {
    return undefined;
  }
}

/** UTF-8 with a few damaged bytes is still UTF-8. */
function isMostlyUtf8(text: string): boolean {
  const first = text.indexOf('\ufffd');
  if (first < 0) return true;
  const marked = text.slice(Math.max(0, first - 4096), first + 4096).match(/[^\0-\x7f]/g) ?? [];
  return marked.filter((character) => character === '\ufffd').length * 4 <= marked.length;
}

export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  const known = chosen ?? markedEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (known) return { text: decodeAs(known, bytes), encoding: known, guessed: false };
  const text = decodeAs('utf-8', bytes);
  if (isMostlyUtf8(text)) return { text, encoding: 'utf-8', guessed: false };
  const declared = declaredEncoding(text);
  const encoding = declared ?? guessCodePage(bytes);
  return { text: decodeAs(encoding, bytes), encoding, guessed: !declared };
}
