import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { Playthrough } from '../../engine/playthrough.ts';
import { randomFor } from '../../engine/random.ts';
import { deal, dealing, easeOf } from './dealing.ts';
import { dealDeck, PAIRS_DECKS } from './decks.ts';
import { matchesIn } from './items.ts';
import { rules } from './rules.ts';
import { makeTextFace, parseFace } from './faces.ts';
import { faceOf, parseSetup } from './setup.ts';

const options = (changes = {}) => ({ ...v.parse(dealing.options, {}), ...changes });
const setOf = (...items) => ({
  id: 's',
  title: '',
  language: 'en',
  items: items.map((item, at) => ({ id: `i${at}`, ...item })),
});

/** Each pair's two faces, in the order of the set. */
function pairsDealt(set, changes = {}) {
  const setup = deal(options(changes), 1, set);
  expect(parseSetup(setup).ok).toBe(true);
  const facesOf = ({ id }) => setup.cards.filter(({ pair }) => pair === id).map(faceOf);
  return set.items.map((item) => facesOf(item).sort().join(' | '));
}

test.each(PAIRS_DECKS)('the %s deck deals every size from 2 to 18 pairs', (deck) => {
  for (let pairs = 2; pairs <= 18; pairs++) {
    const cards = dealDeck(deck, pairs, randomFor(pairs));
    expect(parseSetup({ cards }).value?.cards).toHaveLength(pairs * 2);
  }
});

test('each sum’s partner is its answer, and each number’s has that many dots', () => {
  const numbered = (deck) =>
    dealDeck(deck, 18, randomFor(1)).filter((card) => typeof card !== 'string');
  for (const { face, pair } of numbered('sums')) {
    const [one, other] = pair.split(' + ').map(Number);
    expect(one + other).toBe(Number(face));
  }
  for (const { face, pair } of numbered('dots')) {
    expect(parseFace(face)).toEqual({ kind: 'dots', count: Number(pair) });
  }
});

test('someone’s text stays text, even where it spells a picture', () => {
  const tricky = fc.constantFrom(
    'fox',
    'dots:3',
    'name:fox',
    'text:fox',
    'say::a',
    'emoji:1f98a',
    '<b>x</b>',
  );
  fc.assert(
    fc.property(fc.oneof(tricky, fc.string({ minLength: 1 })), (text) => {
      expect(parseFace(makeTextFace(text))).toEqual({ kind: 'text', text });
    }),
  );
});

describe('a set', () => {
  const cow = { word: 'cow', hint: 'moos', picture: 'cow-face', voice: 'voice:v1' };
  const pig = { word: 'pig', hint: 'oinks', picture: 'pig-face' };

  test.each([
    ['set', 'cow | cow-face', 'pig | pig-face'],
    ['word+hint', 'cow | moos', 'oinks | pig'],
    ['picture+hint', 'cow-face | moos', 'oinks | pig-face'],
    ['word+voice', 'cow | say:v1:cow', 'pig | say::pig'],
    ['picture+voice', 'cow-face | say:v1:cow', 'pig-face | say::pig'],
    ['hint+voice', 'moos | say:v1:cow', 'oinks | say::pig'],
    ['list', 'cow | moos', 'oinks | pig'],
    ['photos', 'cow-face | cow-face', 'pig-face | pig-face'],
    ['captions', 'cow | cow-face', 'pig | pig-face'],
  ])('is dealt as %s', (match, ...pairs) => {
    expect(dealing.setOf(options({ deck: `${match}:s` }))).toBe('s');
    expect(pairsDealt(setOf(cow, pig), { deck: `${match}:s` })).toEqual(pairs);
  });

  test('offers only the matches that it can make', () => {
    const words = setOf({ word: 'a' }, { word: 'b' });
    expect(matchesIn(words, false)).toEqual(['word+word']);
    expect(matchesIn(words, true)).toEqual(['word+voice', 'word+word']);
  });

  test('matches a word with itself where it has no hint of its own', () => {
    const set = setOf(
      { word: 'oak', hint: 'a tree' },
      { word: 'elm', hint: 'a tree' },
      { word: 'fox' },
    );
    expect(pairsDealt(set)).toEqual(['a tree | oak', 'elm | elm', 'text:fox | text:fox']);
  });

  test('matches photos with themselves, unless captions are chosen', () => {
    const set = setOf({ picture: 'photo:1:a', word: 'Gran' }, { picture: 'photo:2:b' });
    expect(pairsDealt(set)).toEqual(['photo:1:a | photo:1:a', 'photo:2:b | photo:2:b']);
    expect(pairsDealt(set, { deck: 'picture+word:s' })[0]).toBe('Gran | photo:1:a');
  });

  test('deals from its front, even with one item left or a very long hint', () => {
    const set = setOf({ word: 'a', hint: 'a '.repeat(5000) }, { word: 'b' }, { word: 'c' });
    expect(dealing.itemsFor(options({ pairs: 2 }), set)).toEqual(set.items.slice(0, 2));
    expect(pairsDealt(set, { pairs: 2 })[2]).toBe('');
    expect(pairsDealt(setOf({ word: 'b' }))).toEqual(['b | b']);
    expect(dealing.accepts(setOf({ word: 'b' }, { word: 'b' }))).toBe(false);
  });

  test('has each item marked as right, right later, or not reached', () => {
    const cards = [...'aabbccdd'].map((pair, at) => ({ face: `${pair}${at}`, pair }));
    const log = new Playthrough(rules, { cards });
    for (const turn of ['02', '04', '01', '23', '45']) {
      for (const move of [`pick ${turn[0]}`, `pick ${turn[1]}`, 'continue']) log.play(move);
    }
    const items = [...'abcd'].map((id) => ({ id }));
    expect(dealing.marks(items, log, true)[1].outcome).toBe('later');
    expect(dealing.marks(items, log, false)).toEqual([
      { item: 'a', outcome: 'later', tries: ['c4'] },
      { item: 'b', outcome: 'right', tries: [] },
      { item: 'c', outcome: 'right', tries: [] },
      { item: 'd', outcome: 'skipped', tries: [] },
    ]);
  });
});

test('players chosen before there were seats still sit down', () => {
  const chosen = options({ people: 2, names: ['', 'Bo'], computer: 'sharp' });
  expect(deal(chosen, 1).players).toEqual([{}, { name: 'Bo' }, { computer: 'sharp' }]);
});

test('the next game keeps its seats, and its cards if their deck is unknown', () => {
  const seats = [{ name: 'Red team' }, { player: 'p2', handicap: true }];
  const last = dealing.turns.seat({ cards: [...'AABBCC'] }, seats);
  const next = deal(options(dealing.like(last)), 5);
  expect(next.cards.toSorted()).toEqual(last.cards);
  expect(dealing.turns.seatsOf(next)).toMatchObject(seats);
});

test('gentle games are counted apart and earn no stars, and the warm-up is face up', () => {
  const summaryOf = (changes) => {
    const chosen = options({ people: 3, ...dealing.gentle(0), ...changes });
    const log = new Playthrough(rules, deal(chosen, 1));
    const faces = log.setup.cards;
    for (const face of new Set(faces)) {
      for (const at of [faces.indexOf(face), faces.lastIndexOf(face)]) log.play(`pick ${at}`);
      log.play('continue');
    }
    return [log.status, log.summary.variant, log.summary.stars];
  };
  expect(summaryOf({})).toEqual(['won', '2-gentle', undefined]);
  expect(summaryOf(dealing.gentle(0, true))).toEqual(['won', '3-faceUp', undefined]);
});

test.each([
  [2, 0, 'easy'],
  [2, 1, 'right'],
  [2, 4, 'hard'],
  [6, 2, 'easy'],
  [6, 9, 'right'],
  [6, 10, 'hard'],
])('%i gentle pairs with %i mistakes is %s', (pairs, mistakes, ease) => {
  expect(easeOf({ view: { cards: Array(pairs * 2).fill(null), mistakes } })).toBe(ease);
});
