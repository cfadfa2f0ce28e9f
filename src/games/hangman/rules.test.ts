import { expect, it } from 'vitest';
import { replay } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import { rules } from './rules.ts';

function played(setup, letters = '') {
  const moves = [...letters].map((letter) => `guess ${letter}`);
  return unwrap(replay(rules, { setup: { language: 'en', ...setup }, moves }));
}

it.each([
  [{ word: 'Ice-cream' }, 'iez', 'I_e-__e__', 1, 'playing'],
  [{ word: 'Straße', language: 'de' }, 'S', 'S_____', 0, 'playing'],
  [{ word: 'Işık', language: 'tr' }, 'isI', 'I_ı_', 2, 'playing'],
  [{ word: 'σκύλος', language: 'el' }, 'ςυκλό', 'σκύλος', 0, 'won'],
  [{ word: 'e\u0301le\u0300ve', language: 'fr' }, 'é', 'é_è_e', 0, 'playing'],
  [{ word: 'élève', language: 'fr', accents: 'exact' }, 'eê', '____e', 1, 'playing'],
  [{ word: 'ਊਠ (ਬੋਤਾ)', language: 'pa' }, 'ਬਊਠ', 'ਊਠ (ਬੋਤਾ)', 1, 'won'],
  [{ word: 'mouse', language: 'pa' }, 'm', 'm____', 0, 'playing'],
  [{ word: 'ikati', language: 'zu' }, 'i', 'i___i', 0, 'playing'],
  [{ word: 'Straße' }, 'ß', '____ß_', 0, 'playing'],
  [{ word: 'cat', keys: ['c', 'a', 'x'] }, 'ca', 'cat', 0, 'won'],
  [{ word: 'cat' }, 'bdefghijk', '___', 9, 'playing'],
  [{ word: 'cat' }, 'bdefghijkl', '___', 10, 'lost'],
  [{ word: 'cat', maxMisses: 2 }, 'xy', '___', 2, 'lost'],
  [{ word: 'cat', gentle: true }, 'bdefghijklmcat', 'cat', 11, 'won'],
  [{ word: 'banana', oneAtATime: true }, 'aabb', 'ba_a__', 1, 'playing'],
])('replays %j with %s as it always has', (setup, letters, pattern, misses, status) => {
  const game = played(setup, letters);
  expect([game.view.pattern, game.view.misses, game.status]).toEqual([pattern, misses, status]);
});

it('refuses a letter already guessed, in any form, at no cost', () => {
  const game = played({ word: 'café', language: 'fr' }, 'ez');
  for (const letter of ['É', 'Z']) {
    expect(game.play(`guess ${letter}`).problem.code).toBe('hangman.problem.repeated');
  }
  expect(game.view.misses).toBe(1);
});

it('keeps a letter live until it misses, one occurrence at a time', () => {
  const game = played({ word: 'moon', oneAtATime: true }, 'oo');
  expect(game.play('guess o').value).toEqual([{ type: 'miss', key: 'o' }]);
  expect(game.allows('guess o')).toBe(false);
});

it('loses on a timeout only where there is a time limit', () => {
  expect(played({ word: 'cat' }).allows('timeout')).toBe(false);
  expect(played({ word: 'cat', seconds: 9, gentle: true }).allows('timeout')).toBe(false);
  const game = played({ word: 'cat', seconds: 9 });
  expect(game.play('timeout').value).toEqual([{ type: 'timeout' }, { type: 'lost', word: 'cat' }]);
  expect(game.view.word).toBe('cat');
});

it('shows the same view for words that the guesses have not told apart', () => {
  const cat = played({ word: 'cat', hint: 'A cat', picture: '1f408' }, 'az');
  expect(cat.view).toEqual(played({ word: 'jam' }, 'az').view);
});

it.each([
  [{ word: '12 ʼ', language: 'en' }, 'hangman.problem.noLetter'],
  [{ word: 'a'.repeat(1001), language: 'en' }, 'hangman.problem.tooLong'],
  [{ word: 'cat', language: 'not a tag' }, 'hangman.problem.language'],
  [{ word: 'cat' }, 'engine.problem.missingKey'],
  [{ word: 'cat', language: 'en', maxMisses: 0 }, 'engine.problem.wrongValue'],
])('names what is wrong with setup %#', (setup, code) => {
  expect(rules.parseSetup(setup).problem.code).toBe(code);
});

it.each(['guess', 'guess ab', 'guess 7', 'guess ʼ'])('refuses “%s” as no letter', (move) => {
  expect(rules.parseMove(move).problem.code).toBe('hangman.problem.notLetter');
});

it('compares games only with those that allow as many misses', () => {
  const variants = [{}, { maxMisses: 6 }, { gentle: true }].map((more) => {
    const setup = unwrap(rules.parseSetup({ word: 'cat', language: 'en', ...more }));
    return rules.summarise(rules.start(setup), setup).variant;
  });
  expect(variants).toEqual(['en', 'en/6', 'en/gentle']);
});
