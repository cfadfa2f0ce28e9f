// Makes pairs of a set's items, and tells how each item went.
import type { Item, ItemSet } from '../../content/sets/set.ts';
import type { ItemMark } from '../contract.ts';
import { isPhoto, makeSoundFace, makeTextFace, parseFace } from './faces.ts';
import { faceOf, pairOf, type SetupCard } from './setup.ts';
import { pairId, peoplesTurns, type View } from './state.ts';

/** What a pair's two cards show. Where nobody has chosen, an item gets the first that it can. */
export const MATCHES = [
  'picture+word',
  'word+hint',
  'word+voice',
  'picture+hint',
  'picture+voice',
  'hint+voice',
  'picture+picture',
  'word+word',
] as const;
export type Match = (typeof MATCHES)[number];
export type Side = 'word' | 'hint' | 'picture' | 'voice';

export interface ItemPair {
  readonly item: Item;
  readonly faces: readonly string[];
}

/** Text past this is cut short: no card could show it. */
const LONGEST_TEXT = 160;

function shortened(text = ''): string {
  const whole = text.trim().normalize();
  if (whole.length <= LONGEST_TEXT) return whole;
  return `${whole.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function sidesOf(match: Match): Side[] {
  return match.split('+') as Side[];
}

/** '' if the item has no such side. The device's voice stands in for a recording only if `speaks`. */
function faceFor(item: Item, side: Side, speaks: boolean): string {
  if (side === 'picture') return item.picture ?? '';
  const text = shortened(side === 'hint' ? item.hint : item.word);
  if (side !== 'voice') return text && makeTextFace(text);
  return item.voice || (speaks && text) ? makeSoundFace(text, item.voice) : '';
}

/** Photos, and a deck of bare pictures, are matched with themselves unless someone says otherwise. */
function matchesFor({ id, picture }: Item, chosen: Match | undefined): Match[] {
  const isPlainPicture = picture !== undefined && (isPhoto(picture) || picture === id);
  const first = [chosen, isPlainPicture ? ('picture+picture' as const) : undefined];
  return [...first.filter((match) => match !== undefined), ...MATCHES];
}

/** The first `count` items that make a pair. No face is in two pairs, so no match is in doubt. */
export function pairsOf(items: readonly Item[], count: number, chosen?: Match): ItemPair[] {
  const used = new Set<string>();
  const pairs: ItemPair[] = [];
  for (const item of items) {
    if (pairs.length === count) break;
    const faces = matchesFor(item, chosen)
      .map((match) => sidesOf(match).map((side) => faceFor(item, side, match === chosen)))
      .find((both) => both.every((face) => face !== '' && !used.has(face)));
    if (!faces) continue;
    for (const face of faces) used.add(face);
    pairs.push({ item, faces });
  }
  return pairs;
}

/** Whether an item's two cards are among these, each showing one of its own sides. */
export function hasPairOf(cards: readonly SetupCard[], item: Item): boolean {
  const sides = MATCHES.flatMap(sidesOf).map((side) => faceFor(item, side, true));
  const own = cards.filter((card) => pairOf(card) === item.id);
  return own.length > 0 && own.every((card) => sides.includes(faceOf(card)));
}

/** The matches that at least two of a set's items can make, its own way of matching first. */
export function matchesIn({ items }: ItemSet, speaks: boolean): Match[] {
  const suits = (match: Match): boolean =>
    items.filter((item) => sidesOf(match).every((side) => faceFor(item, side, speaks))).length >= 2;
  return [...new Set(items.slice(0, 1).flatMap((item) => matchesFor(item, undefined)))].filter(
    suits,
  );
}

/** A pair is right if its cards were never a person's mistake, in a game without help. */
export function marksOf(items: readonly Item[], views: View[], helped: boolean): ItemMark[] {
  const slips = peoplesTurns(views).flatMap(slipsIn);
  const last = views.at(-1);
  const found = last?.pairs.filter((_, position) => last.owners[position] !== null);
  return items.map(({ id }) => {
    const own = slips.filter(({ pair }) => pair === pairId(id));
    const outcome = own.length > 0 || helped ? 'later' : 'right';
    return {
      item: id,
      outcome: found?.includes(pairId(id)) ? outcome : 'skipped',
      tries: [...new Set(own.flatMap(({ text }) => text || []))],
    };
  });
}

/** Each pair that this turn slipped on, with any text that it was wrongly put with. */
function slipsIn({ picks, match, seen, pairs, cards }: View): { pair: string; text: string }[] {
  return picks.flatMap((position, index) => {
    if (match || !seen[position]) return [];
    const other = parseFace(cards[picks[1 - index] ?? position] ?? '');
    return { pair: pairs[position] ?? '', text: 'text' in other ? other.text : '' };
  });
}
