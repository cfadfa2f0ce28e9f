import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Playthrough, replay } from '../../engine/playthrough.ts';
import { randomFor } from '../../engine/random.ts';
import { unwrap } from '../../engine/result.ts';
import { advise, createCoach, memoryOf } from './coach.ts';
import { contract } from './contract.ts';
import { dealDeck } from './decks.ts';
import { coached, coachMeans } from './odds.test-support.ts';
import { rules } from './rules.ts';
import { STRENGTHS } from './setup.ts';

function hintAfter(moves) {
  const game = unwrap(replay(rules, { setup: { cards: [...'AABBCCDD'] }, moves }));
  return advise(game.view, memoryOf(game.views()));
}

function* everyDeal(cards) {
  const first = cards.indexOf('');
  if (first < 0) return yield cards;
  for (let other = first + 1; other < cards.length; other++) {
    if (cards[other] === '')
      yield* everyDeal(cards.with(first, `${first}`).with(other, `${first}`));
  }
}

test('weighing kinds of deal gives the same mean as playing all 945 deals of 5 pairs', () => {
  const turns = [...everyDeal(Array(10).fill(''))].map((cards) => coached(cards).turns);
  expect(turns).toHaveLength(945);
  expect(turns.reduce((a, b) => a + b) / 945).toBeCloseTo(coachMeans(5).turns, 9);
});

test('the coach finishes any game, whatever magic and Take Backs came before', () => {
  fc.assert(
    fc.property(contract.setups, fc.integer(), fc.nat(40), (setup, seed, attempts) => {
      const random = randomFor(seed);
      const game = new Playthrough(rules, setup);
      let state = rules.start(setup);
      for (let attempt = 0; attempt < attempts; attempt++) {
        const move = contract.anyMove(state, random);
        if (game.play(move).ok) state = rules.play(state, rules.parseMove(move).value).value.state;
      }
      const coach = createCoach();
      for (const view of game.views()) coach.see(view);
      const { mistakes, picks } = game.view;
      for (let move = coach.suggest(); move; move = coach.suggest()) {
        unwrap(game.play(move));
        coach.see(game.view);
      }
      expect(game.status).not.toBe('playing');
      expect(game.view.mistakes - mistakes).toBeLessThanOrEqual(picks.length);
    }),
  );
});

test('a hint points to a seen pair, to a seen partner, or else to unseen cards', () => {
  const seen = ['pick 0', 'pick 2', 'continue'];
  expect(hintAfter(seen)).toEqual({ kind: 'fresh', positions: [1, 3, 4, 5, 6, 7] });
  expect(hintAfter([...seen, 'pick 3'])).toEqual({ kind: 'partner', positions: [2] });
  expect(hintAfter([...seen, 'pick 3', 'pick 4', 'continue'])).toEqual({
    kind: 'pair',
    positions: [2, 3],
  });
});

test('a hint does not trust a card that was taken back, since magic may have moved it', () => {
  const moves = ['pick 0', 'magic 2', 'pick 2', 'pick 4', 'continue'];
  expect(hintAfter(moves)?.kind).toBe('fresh');
});

test('each stronger computer clears a board in fewer turns', () => {
  const [forgetful, sharp, perfect] = STRENGTHS.map((strength) => {
    let turns = 0;
    for (let seed = 0; seed < 40; seed++) {
      const cards = dealDeck('animals', 12, randomFor(seed));
      const game = new Playthrough(rules, { cards, players: [{ computer: strength }] });
      while (game.due) unwrap(game.play(game.due.move));
      turns += game.view.turns;
    }
    return turns;
  });
  expect(forgetful).toBeGreaterThan(sharp * 1.2);
  expect(sharp).toBeGreaterThan(perfect * 1.1);
});
