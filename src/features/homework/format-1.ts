// A hand-in of format 1 carries no setups. This deals its games as that release did, as far as
// their marks depend on it. It is frozen: a change here changes marks that pupils have earned.
import { keysFor } from '../../content/letters/keys.ts';
import { canBeGuessed } from '../../content/letters/places.ts';
import type { Item } from '../../content/sets/set.ts';
import { hash } from '../../engine/hash.ts';
import { randomFor } from '../../engine/random.ts';
import { makeSoundFace, makeTextFace } from '../../games/pairs/faces.ts';
import type { Homework } from './homework.ts';
import type { HandIn, Played } from './records.ts';

type Deal = Pick<Played, 'items' | 'setup'>;
type Card = { face: string; pair: string };

/** The sides on a pair's two cards: w word, h hint, p picture, v voice. */
const MATCHES = ['pw', 'wh', 'wv', 'ph', 'pv', 'hv', 'pp', 'ww'];

function shortened(text = ''): string {
  const whole = text.trim().normalize();
  return whole.length <= 160 ? whole : `${whole.slice(0, 160).replace(/[\ud800-\udbff]$/, '')}…`;
}

function cardsOf(items: readonly Item[], pairs: number, chosen = ['pw']): Card[] {
  const cards: Card[] = [];
  for (const { id, picture: p = '', voice, ...texts } of items) {
    const [word, hint] = [shortened(texts.word), shortened(texts.hint)];
    const [w, h] = [word && makeTextFace(word), hint && makeTextFace(hint)];
    const sides: Record<string, string> = { p, w, h, v: voice ? makeSoundFace(word, voice) : '' };
    const faces = [...chosen, ...(p.startsWith('photo:') ? ['pp'] : []), ...MATCHES]
      .map((match) => [...match].map((side) => sides[side] ?? ''))
      .find((both) => both.every((face) => face && !cards.some((card) => card.face === face)));
    cards.push(...(faces ?? []).map((face) => ({ face, pair: id })));
  }
  return cards.slice(0, pairs * 2);
}

/** A last game that is too small takes the fewest played items, or else two pictures, to fill it. */
function dealPairs(waiting: Item[], played: Item[], seed: number): Deal {
  const isWaiting = ({ pair }: Card): boolean => waiting.some(({ id }) => id === pair);
  const all = [...waiting, ...played];
  const fewest = Array.from({ length: 9 }, (_, count) => all.slice(0, waiting.length + count)).find(
    (items) => cardsOf(items, 2, []).length === 4,
  );
  const items = cardsOf(all, 6).every(isWaiting) ? all : (fewest ?? all);
  const taken = cardsOf(items, 6);
  const pictures = ['star', 'sun'].map((picture) => ({ id: `:${picture}`, picture }));
  const cards = taken.length < 4 ? cardsOf([...items, ...pictures], 2) : taken;
  const ids = taken.filter(isWaiting).map(({ pair }) => pair);
  return { items: ids, setup: { cards: randomFor(seed).shuffled(cards) } };
}

function isPlayable(activity: string, item: Item): boolean {
  const { word = '' } = item;
  if (activity === 'pairs') return cardsOf([item], 1).length > 0;
  if (activity === 'hangman') return word.length <= 1000 && canBeGuessed(word);
  return word.length <= 200 && /\p{L}/u.test(word);
}

/** Only the keys depend on the other words. */
function dealWord(homework: Homework, activity: string, items: Item[], gentle?: boolean): Deal {
  const { language } = homework.set;
  const words = items.map(({ word = '' }) => word);
  const hangman = activity === 'hangman' && {
    ...{ letters: 2, maxMisses: homework.misses, gentle },
    keys: keysFor(language, 'ignore', words, 2),
  };
  return { items: [items[0]?.id ?? ''], setup: { word: words[0], language, ...hangman } };
}

/** Takes an activity's games from the front of `older`. */
function dealActivity(
  homework: Homework,
  activity: string,
  seed: number,
  older: Played[],
): Played[] {
  if (activity === 'look') return older.splice(0, 1);
  const playable = homework.set.items.filter((item) => isPlayable(activity, item));
  const dealt: Played[] = [];
  let waiting = playable.toSorted((a, b) => hash(a.id) - hash(b.id));
  for (let game; waiting.length > 0 && (game = older.shift());) {
    const played = playable.filter((item) => !waiting.includes(item));
    const deal =
      activity === 'pairs'
        ? dealPairs(waiting, played, hash(`${seed}/${dealt.length}`))
        : dealWord(homework, activity, [...waiting, ...played], game.gentle);
    waiting = waiting.filter(({ id }) => !deal.items?.includes(id));
    dealt.push({ ...game, ...deal });
  }
  // Then each word that was not spelt right at once came round again.
  const slips = dealt.filter(
    ({ moves, helped }) => activity === 'spelling' && (moves.length > 1 || helped),
  );
  const again = playable.flatMap(({ id }) => slips.find(({ items }) => items?.includes(id)) ?? []);
  const repeats = older.splice(0, again.length);
  return [
    ...dealt,
    ...repeats.map((game, at) => ({ ...game, items: again[at]?.items, setup: again[at]?.setup })),
  ];
}

/** An attempt's games, each with its deal. A game too many is left without one. */
export function withFormat1Deals(
  homework: Homework,
  { seed, games }: Pick<HandIn, 'seed' | 'games'>,
): Played[] {
  const older = games.filter(({ activity }) => activity === undefined);
  const dealt = homework.activities.flatMap((activity) =>
    dealActivity(homework, activity, seed, older).map((game) => ({ ...game, activity })),
  );
  return [...dealt, ...older, ...games.filter(({ activity }) => activity !== undefined)];
}
