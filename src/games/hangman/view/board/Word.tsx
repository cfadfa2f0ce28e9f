import type { JSX } from 'preact';
import { joinParts } from '../../../../content/letters/east-asian.ts';
import { capitalOf } from '../../../../content/letters/folding.ts';
import { placesOf } from '../../../../content/letters/places.ts';
import { charactersOf, type HangmanView } from '../../rules.ts';
import { spell } from '../text.ts';
import './Word.css';

/** One written character. */
interface Tile {
  readonly text: string;
  readonly kind: 'given' | 'hidden' | 'found' | 'missing';
  /** The jamo of a Korean syllable that is not yet whole, with `null` for each hidden one. */
  readonly parts?: readonly (string | null)[];
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}\p{sc=Syriac}]/u;

/** The word and the keys run as their script does, whatever the language of the page. */
export function directionOf({ keys }: HangmanView): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(keys[0] ?? '') ? 'rtl' : 'ltr';
}

/** A syllable grows from its first jamo: ㅎ, 하, 학. A lost game shows what was missing. */
function tilesOf({ cells, word, language, letters }: HangmanView): Tile[] {
  const answer = charactersOf(placesOf(word ?? '', letters));
  const written = (parts: readonly { text: string | null }[]): string =>
    capitalOf(joinParts(parts.flatMap(({ text }) => text ?? [])), language);
  return charactersOf(cells).map((parts, index): Tile => {
    const gap = parts.findIndex(({ text }) => text === null);
    if (parts[0]?.given) return { kind: 'given', text: parts[0].text ?? '' };
    if (gap === -1) return { kind: 'found', text: written(parts) };
    if (word !== null) return { kind: 'missing', text: written(answer[index] ?? []) };
    const jamo = parts.length > 1 && { parts: parts.map(({ text }) => text) };
    return { kind: 'hidden', text: written(parts.slice(0, gap)), ...jamo };
  });
}

function splitAtSpaces(tiles: readonly Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of tiles) {
    if (/^\s+$/.test(tile.text)) words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words.filter((word) => word.length > 0);
}

/** A phrase set in a block, for when that gives larger tiles than one line does. */
function wrappingOf(words: readonly Tile[][], length: number): { across: number; lines: number } {
  const across = Math.max(...words.map((word) => word.length), Math.ceil(Math.sqrt(length * 5)));
  let [lines, used] = [1, -1];
  for (const word of words) {
    const fits = used + 1 + word.length <= across;
    used = fits ? used + 1 + word.length : word.length;
    if (!fits) lines++;
  }
  return { across, lines };
}

export function Word({ view }: { readonly view: HangmanView }): JSX.Element {
  const tiles = tilesOf(view);
  const words = splitAtSpaces(tiles);
  const { across, lines } = wrappingOf(words, tiles.length);
  return (
    <div
      class="hangman-word raised"
      role="img"
      tabIndex={-1}
      aria-label={spell(view)}
      lang={view.language}
      dir={directionOf(view)}
      style={{ '--length': tiles.length, '--across': across, '--lines': lines }}
    >
      {words.map((word, index) => (
        <span key={index} class="wrapped">
          {word.map(({ text, kind, parts }, place) => (
            <span key={place} class={`hangman-tile hangman-${kind}`}>
              {text && <span key={kind}>{text}</span>}
              {parts && (
                <small>
                  {parts.map((part, order) => (
                    <b key={order}>{part}</b>
                  ))}
                </small>
              )}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
