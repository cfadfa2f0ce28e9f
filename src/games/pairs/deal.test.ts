import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFor } from '../../engine/random.ts';
import { dealDeck, dealList, PAIRS_DECKS } from './deal.ts';
import { makeTextFace, parseFace } from './faces.ts';
import { faceOf, parseSetup } from './setup.ts';

const listOf = (words) => ({ id: 'a', title: '', language: 'en', words });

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

test('a list deals only hinted words, and never one hint twice', () => {
  const words = [
    { word: 'oak', hint: 'a tree' },
    { word: 'elm', hint: 'a tree' },
    { word: 'cod', hint: 'a fish' },
    { word: 'bare', hint: '' },
  ];
  const faces = dealList(listOf(words), 8, randomFor(1)).map(faceOf);
  expect(faces).toHaveLength(4);
  expect(faces).toEqual(expect.arrayContaining(['a tree', 'cod', 'a fish']));
});

test('a very long hint is cut short, so the game still starts', () => {
  const words = ['a', 'b'].map((word) => ({ word, hint: `${word} `.repeat(5000) }));
  expect(parseSetup({ cards: dealList(listOf(words), 2, randomFor(1)) }).ok).toBe(true);
});

test('someone’s text stays text, even where it spells a picture', () => {
  const tricky = fc.constantFrom('fox', 'dots:3', 'name:fox', 'text:fox', '<b>x</b>');
  fc.assert(
    fc.property(fc.oneof(tricky, fc.string({ minLength: 1 })), (text) => {
      expect(parseFace(makeTextFace(text))).toEqual({ kind: 'text', text });
    }),
  );
});
