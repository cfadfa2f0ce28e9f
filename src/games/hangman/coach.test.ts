import { expect, it } from 'vitest';
import { Playthrough } from '../../engine/playthrough.ts';
import { advise, createCoach } from './coach.ts';
import { rules } from './rules.ts';

function viewOf(word, letters, options = {}) {
  const game = new Playthrough(rules, { word, language: 'en', ...options });
  for (const letter of letters) game.play(`guess ${letter}`);
  return game.view;
}

it('counts the words that fit the pattern and the misses, each once', () => {
  const words = ['cat', 'Cat', 'bat', 'hat', 'aah', 'dog', 'cart', 'a-t'];
  const counts = ['', 'a', 'ab', 'abct'].map((letters) => advise(viewOf('cat', letters), words));
  expect(counts.map(({ fitting }) => fitting)).toEqual([5, 3, 2, 1]);
});

it('knows that one occurrence at a time uncovers from the left', () => {
  const view = viewOf('tot', 't', { oneAtATime: true });
  expect(advise(view, ['tot', 'top', 'pot']).fitting).toBe(2);
  expect(advise(viewOf('pot', 't', { oneAtATime: true }), ['tot', 'pot']).fitting).toBe(1);
});

it('prefers the letter that tells most, but the surest on the last life', () => {
  const words = ['ab', 'ac', 'ad', 'ae'];
  expect(advise(viewOf('ad', ''), words)).toEqual({ letter: 'b', fitting: 4, chance: 0.25 });
  expect(advise(viewOf('ad', '', { maxMisses: 1 }), words).letter).toBe('a');
});

it('follows the list’s spelling habits when no word fits', () => {
  const advice = advise(viewOf('quiz', 'qiz'), ['queen', 'quest', 'equal', 'square', 'sleeve']);
  expect(advice).toMatchObject({ letter: 'u', fitting: 0 });
});

it.each([
  ['en', 'jazz'],
  ['uk', 'ґава'],
  ['ja', 'ねこ'],
])('plays %s to the end with no list and no refused move', (language, word) => {
  const game = new Playthrough(rules, { word, language, gentle: true, oneAtATime: true });
  const coach = createCoach([]);
  for (coach.see(game.view); game.status === 'playing'; coach.see(game.view)) {
    expect(game.play(coach.suggest()).ok).toBe(true);
  }
  expect(coach.suggest()).toBeUndefined();
});
