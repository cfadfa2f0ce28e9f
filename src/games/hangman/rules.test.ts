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

it.each([
  [{ word: '학교', language: 'ko' }, 'ㅎㄴ', 'ㅎ____', 1, 'playing'],
  [{ word: '학교', language: 'ko' }, 'ㅎㅏㄱ', '학ㄱ_', 0, 'playing'],
  [{ word: '닭과 꽃', language: 'ko-KR' }, 'ㄷㅏㄹㄱㅗㄲㅊ', '닭과 꽃', 0, 'won'],
  [{ word: '학교'.normalize('NFD') }, '\u1112', 'ㅎ____', 0, 'playing'],
  [{ word: 'がっこう', language: 'ja' }, 'かツ', 'がっ__', 0, 'playing'],
  [{ word: 'ジュース', language: 'ja' }, 'しゆ', 'ジュー_', 0, 'playing'],
  [{ word: 'ﾊﾟﾝ', language: 'ja' }, 'ば', 'パ_', 0, 'playing'],
  [{ word: 'かがみ', language: 'ja', accents: 'exact' }, 'ガ', '_が_', 0, 'playing'],
  [{ word: '食べる', language: 'ja' }, 'へる', '食べる', 0, 'won'],
  [{ word: '猫 (ねこ)', language: 'ja' }, 'ね', '猫 (ね_)', 0, 'playing'],
  [{ word: 'walk (walked, walked)' }, 'we', 'w___', 1, 'playing'],
  [{ word: 'walk (walked, walked)' }, 'walk', 'walk (walked, walked)', 0, 'won'],
  [{ word: 'to swim [swam, swum] well' }, '', '__ ____ ____', 0, 'playing'],
  [{ word: 'Machen (gemacht) (v.)' }, '', '______ (v.)', 0, 'playing'],
  [{ word: 'a man (animal)' }, '', '_ ___ (animal)', 0, 'playing'],
])('under the second letter rules, plays %j with %s', (setup, letters, pattern, misses, status) => {
  const game = played({ ...setup, letters: 2 }, letters);
  expect([game.view.pattern, game.view.misses, game.status]).toEqual([pattern, misses, status]);
});

it('has real alphabets for Korean and Japanese only under the second letter rules', () => {
  const keys = (word, language, letters) => played({ word, language, letters }).view.keys;
  expect(keys('학교', 'ko', 2)).toHaveLength(33);
  expect(keys('물', 'en', 2)).toEqual(keys('학교', 'ko', 2));
  expect(keys('パン', 'ja', 2).join('')).toMatch(/^あいうえおか.{39}ん$/);
  expect(keys('학교', 'ko', undefined)).toContain('학');
  expect(played({ word: 'walk (walked)' }).view.pattern).toBe('____ (walked)');
});

it('refuses a word in Chinese characters, and a whole syllable as a guess', () => {
  const chinese = { word: '熊猫', language: 'zh' };
  expect(rules.parseSetup({ ...chinese, letters: 2 }).problem.code).toBe('hangman.problem.chinese');
  expect(rules.parseSetup(chinese).ok).toBe(true);
  const game = played({ word: '학교', language: 'ko', letters: 2 });
  expect(game.play('guess 학').problem.code).toBe('hangman.problem.notLetter');
});

it('passes the turn at every guess, and counts the letters that each seat finds', () => {
  const game = played({ word: 'banana', seats: [{ name: 'Red' }, { name: 'Blue' }] }, 'azb');
  expect(game.allows('guess a')).toBe(false);
  expect(game.view).toMatchObject({ turn: 1, found: [4, 0] });
  expect([0, 1].map((seat) => game.resultFor(seat).summary.measure)).toEqual([0, 1]);
});

it('has a timeout fall due only while a timed game is being played', () => {
  const dueIn = (more) => rules.due(rules.start({ word: 'cat', language: 'en', ...more }));
  expect(dueIn({ seconds: 30 })).toEqual({ move: 'timeout', millis: 30_000, since: 'start' });
  expect([dueIn({}), dueIn({ seconds: 30, gentle: true })]).toEqual([undefined, undefined]);
});

it('goes on without a seat that leaves, which does not win, but never without the last', () => {
  const game = played({ word: 'ox', seats: [{}, {}] }, 'o');
  unwrap(game.play('leave 0'));
  expect([0, 1, 2].map((seat) => game.allows(`leave ${seat}`))).toEqual([false, false, false]);
  for (const letter of 'zx') unwrap(game.play(`guess ${letter}`));
  expect([0, 1].map((seat) => game.resultFor(seat).status)).toEqual(['lost', 'won']);
});
