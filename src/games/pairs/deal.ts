import { DECK_IDS, DECKS } from '../../content/decks/decks.ts';
import type { WordList } from '../../content/lists/list.ts';
import type { PhotoDeck } from '../../content/photos/deck.ts';
import { captionedFaces, facesOf } from '../../content/photos/faces.ts';
import type { Random } from '../../engine/random.ts';
import { makeTextFace } from './faces.ts';
import type { SetupCard } from './setup.ts';

const LEARNING_DECKS = ['words', 'dots', 'sums', 'letters'] as const;
export type LearningDeck = (typeof LEARNING_DECKS)[number];

export const PAIRS_DECKS = [...DECK_IDS, ...LEARNING_DECKS] as const;
export type PairsDeck = (typeof PAIRS_DECKS)[number];

/** The faces of a pair's two cards. */
export type Faces = readonly [string, string];

/** Without I, which looks like a small l. */
const CAPITALS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
/** Text past this is cut short: no card could show it. */
const LONGEST_TEXT = 160;

function countFrom(first: number, length: number): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

/** Every pair that a game of this size may use. Small games keep to clear pictures and small numbers. */
function stockOf(deck: PairsDeck, pairs: number, random: Random, capitals: string): Faces[] {
  switch (deck) {
    case 'words':
      return [...DECKS.animals.faces, ...DECKS.food.faces].map((face) => [face, `name:${face}`]);
    case 'dots':
      return countFrom(1, Math.max(pairs, 6)).map((count) => [String(count), `dots:${count}`]);
    case 'sums':
      return countFrom(2, Math.max(pairs, 9)).map((sum) => {
        const part = 1 + random.below(sum - 1);
        return [`${part} + ${sum - part}`, String(sum)];
      });
    case 'letters':
      return Array.from(capitals, (capital) => [capital, capital.toLowerCase()]);
    default:
      return DECKS[deck].faces.slice(0, pairs + 4).map((face) => [face, face]);
  }
}

/** Shuffles up to `pairs` pairs from a stock. No face is in two pairs, so no match is in doubt. */
function dealFrom(stock: readonly Faces[], pairs: number, random: Random): SetupCard[] {
  const used = new Set<string>();
  const cards: SetupCard[] = [];
  for (const faces of random.shuffled(stock)) {
    if (cards.length === pairs * 2) break;
    if (faces.some((face) => used.has(face))) continue;
    const [pair, other] = faces;
    used.add(pair).add(other);
    cards.push(pair, other === pair ? pair : { face: other, pair });
  }
  return random.shuffled(cards);
}

export function dealDeck(
  deck: PairsDeck,
  pairs: number,
  random: Random,
  capitals = CAPITALS,
): SetupCard[] {
  return dealFrom(stockOf(deck, pairs, random, capitals), pairs, random);
}

function shortened(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  return `${text.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Word against hint. A list with few different hints gives fewer pairs. */
export function dealList(list: WordList, pairs: number, random: Random): SetupCard[] {
  const face = (text: string): string => makeTextFace(shortened(text));
  const hinted = list.words.filter(({ hint }) => hint.trim() !== '');
  return dealFrom(
    hinted.map(({ word, hint }) => [face(word), face(hint)]),
    pairs,
    random,
  );
}

/** Photo with photo, or photo with caption. A small deck gives fewer pairs. */
export function dealPhotos(
  deck: PhotoDeck,
  captions: boolean,
  pairs: number,
  random: Random,
): SetupCard[] {
  const stock: Faces[] = captions
    ? captionedFaces(deck).map(([face, caption]) => [face, makeTextFace(caption)])
    : facesOf(deck).map((face) => [face, face]);
  return dealFrom(stock, pairs, random);
}
