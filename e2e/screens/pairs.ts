import { randomFor } from '../../src/engine/random.ts';
import { dealDeck } from '../../src/games/pairs/decks.ts';
import { pairOf } from '../../src/games/pairs/setup.ts';
import { EIGHT_CARDS, matchPhoto, turns } from '../support/pairs.ts';
import type { Screens } from '../support/screens.ts';
import { button, openSave, turnOn } from '../support/test.ts';

/** A deal with some pairs found. With several players, a miss passes the turn after each. */
async function midGame(page, cards, found: number, players?) {
  const keys = cards.map(pairOf);
  const places = [...new Set(keys)].map((key) => [keys.indexOf(key), keys.lastIndexOf(key)]);
  const miss = players ? turns(`${places.at(-1)[0]}-${places.at(-2)[0]}`) : [];
  const moves = places.slice(0, found).flatMap((pair) => [...turns(pair.join('-')), ...miss]);
  await openSave(page, 'pairs', { cards, players }, [...moves, `pick ${places[found][0]}`]);
}

const deal = (deck, pairs: number) => dealDeck(deck, pairs, randomFor(deck));

const WORDS = [
  ['photosynthesis', 'How a green plant makes its food from sunlight, water and air'],
  ['Donaudampfschifffahrtsgesellschaft', 'A steamship company'],
  ['owl', 'A bird that hunts at night'],
  ['delta', 'Where a river meets the sea'],
].flatMap(([word, hint]) => [`text:${word}`, { face: hint, pair: `text:${word}` }]);

export const screens: Screens = {
  async 'pairs-welcome'(page) {
    await page.goto('#/pairs');
    await page.getByRole('heading', { name: 'The Parlour team' }).waitFor();
  },
  async 'pairs-seats'(page) {
    await page.goto('#/pairs');
    await page.getByRole('radio', { name: '3', exact: true }).check();
    await page.getByLabel('Who is player 1?').waitFor();
  },
  async 'pairs-chooser'(page) {
    await page.goto('#/pairs');
    await button(page, 'Cards and players').click();
    await page.getByRole('dialog').getByRole('radio', { name: '2', exact: true }).check();
  },
  async 'pairs-hint'(page) {
    await midGame(page, deal('animals', 8), 2);
    await button(page, 'Hint').click();
  },
  async 'pairs-smallest'(page) {
    await openSave(page, 'pairs', { cards: ['fox', 'frog', 'frog', 'fox'] }, ['pick 0', 'pick 3']);
  },
  async 'pairs-four-players'(page) {
    const players = [{ name: 'Ada' }, { name: 'Grandmother Rose' }, {}, {}];
    await midGame(page, deal('food', 18), 6, players);
  },
  'pairs-dots': (page) => midGame(page, deal('dots', 12), 10),
  'pairs-sums': (page) => midGame(page, deal('sums', 6), 4),
  'pairs-list': (page) => midGame(page, WORDS, 3),
  async 'pairs-gentle'(page) {
    await turnOn(page, 'Gentle mode');
    const cards = ['fox', 'frog', 'owl', 'owl', 'fox', 'frog'];
    await openSave(page, 'pairs', { cards, gentle: true }, [...turns('2-3'), 'pick 0', 'pick 1']);
  },
  async 'pairs-photo'(page) {
    await turnOn(page, 'Gentle mode');
    await matchPhoto(page);
  },
  async 'pairs-sounds'(page) {
    const cards = ['cow', 'pig', 'hen'].flatMap((pair) => [{ face: 'say:v1:', pair }, pair]);
    await openSave(page, 'pairs', { cards }, [...turns('0-1'), 'pick 2']);
  },
  async 'pairs-face-up'(page) {
    await turnOn(page, 'Gentle mode');
    const cards = ['fox', 'frog', 'owl', 'owl', 'fox', 'frog'];
    await openSave(page, 'pairs', { cards, faceUp: true }, [...turns('2-3'), 'pick 0']);
  },
  async 'pairs-won'(page) {
    await openSave(page, 'pairs', { cards: EIGHT_CARDS }, turns('0-3 0-3 0-1 2-3 4-5 6-7'));
  },
};
