import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../../engine/link.ts';
import { replay } from '../../engine/playthrough.ts';
import { randomFor } from '../../engine/random.ts';
import { unwrap } from '../../engine/result.ts';
import { dealing as hangmanDealing } from '../../games/hangman/dealing.ts';
import * as hangman from '../../games/hangman/rules.ts';
import { dealing as pairsDealing } from '../../games/pairs/dealing.ts';
import * as pairs from '../../games/pairs/rules.ts';
import { dealing as spellingDealing } from '../../games/spelling/dealing.ts';
import * as spelling from '../../games/spelling/rules.ts';
import { makeIdentity } from '../../relay/seal.ts';
import { qrFit } from '../../ui/controls/QrCode.tsx';
import { handInsIn, makeHandInCode, openEnvelope, parseEnvelope } from './hand-in.ts';
import { makeHomework, parseHomework } from './homework.ts';
import { replayAttempt } from './replay.ts';

const GAMES = new Map([
  ['pairs', { rules: pairs.rules, dealing: pairsDealing }],
  ['hangman', { rules: hangman.rules, dealing: hangmanDealing }],
  ['spelling', { rules: spelling.rules, dealing: spellingDealing }],
]);
const WORDS = `because friend beautiful necessary separate island February library surprise believe
  caught different enough favourite guard knowledge minute question straight weight`.split(/\s+/);
const teacher = makeIdentity();
const items = WORDS.map((word, at) => ({ id: word, word, hint: `clue ${at}` }));
const set = { id: 'week', title: 'Week 1', language: 'en', items };
const head = {
  ...{ teacher: teacher.id, className: 'Year 4', setAt: 1, due: '2027-01-08' },
  ...{ activities: ['look', 'pairs', 'hangman', 'spelling'], clues: true, misses: 10, coach: true },
};
const homework = unwrap(makeHomework(set, head));
const blank = { homework: homework.id, sender: 'x'.repeat(21), name: 'Ana', attempt: 1, seed: 7 };

/** A pupil who only guesses: cards and letters at random, and every other spelling wrong. */
function guess(id, setup, random) {
  const log = unwrap(replay(GAMES.get(id).rules, { setup, moves: [] }));
  const moves = {
    pairs: ['continue', ...(setup.cards ?? []).map((_, at) => `pick ${at}`)],
    hangman: [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `guess ${letter}`),
    spelling: [`type ${setup.word}`, `type ${setup.word?.replace(/[aeiou]/, 'y')}`],
  }[id];
  while (log.status === 'playing') {
    const allowed = moves.filter((move) => log.allows(move));
    log.play(allowed.includes('continue') ? 'continue' : random.pick(allowed));
  }
  return { moves: [...log.moves] };
}

async function doAll() {
  const [random, games] = [randomFor('pupil'), [{ moves: [] }]];
  for (;;) {
    const standing = unwrap(await replayAttempt(homework, GAMES, { ...blank, games }));
    if (!standing.current) return { handIn: { ...blank, games }, standing };
    games.push(guess(standing.current.id, standing.current.setup, random));
  }
}

const { handIn, standing } = await doAll();
const code = unwrap(makeHandInCode(homework, handIn));
const problemOf = (result) => result.problem?.code;

describe('a hand-in', () => {
  test('gives the teacher the marks that the pupil earned, for every word in every game', async () => {
    const opened = unwrap(openEnvelope(teacher, unwrap(parseEnvelope(code))));
    expect(unwrap(await replayAttempt(homework, GAMES, opened.handIn))).toEqual(standing);
    expect(standing.activities.map(({ marks }) => marks.size)).toEqual([0, 20, 20, 20]);
  });

  test('fits a QR code after twenty words of guessing in three games', () => {
    expect(qrFit(`https://school.example/parlour/#/hand-in/${code}`)).not.toBe('tooLong');
  });

  test('opens with no other key', () => {
    expect(openEnvelope(makeIdentity(), unwrap(parseEnvelope(code))).ok).toBe(false);
  });

  test('survives being wrapped and quoted in a mail', () => {
    const wrapped = `Here: https://a.example/#/hand-in/${code.replace(/.{70}/g, '$&\r\n> ')}. Bye`;
    expect(handInsIn(wrapped + wrapped).map(parseEnvelope)).toEqual(
      Array(2).fill(parseEnvelope(code)),
    );
  });

  test('is called cut off wherever it is cut, and altered wherever its body is changed', () => {
    for (let at = 0; at < code.length; at += 7) {
      expect(problemOf(parseEnvelope(`${code.slice(0, at)}\nThanks`))).toMatch(/cutOff/);
    }
    for (let at = 20; at < code.length; at += 7) {
      const changed = code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1);
      expect(problemOf(parseEnvelope(changed))).toMatch(/altered/);
    }
  });

  test('is refused for a move that the rules refuse, or a game too many', async () => {
    const refusal = async (games) =>
      problemOf(await replayAttempt(homework, GAMES, { seed: 7, games }));
    expect(await refusal([{ moves: [] }, { moves: ['pick 99'] }])).toMatch(/moves/);
    expect(await refusal([...handIn.games, { moves: [] }])).toMatch(/altered/);
  });
});

describe('homework', () => {
  test('deals under the teacher’s rules', async () => {
    const strict = unwrap(makeHomework(set, { ...head, clues: false, misses: 3 }));
    const { activities } = unwrap(await replayAttempt(strict, GAMES, { seed: 1, games: [] }));
    expect(activities[2].setup).toMatchObject({ maxMisses: 3 });
    expect(JSON.stringify(activities.slice(2).map(({ setup }) => setup))).not.toContain('clue');
  });

  test('is refused if its link was changed or cut, or if it has too many words', () => {
    const easier = unwrap(makeCode({ ...unwrap(parseCode(homework.code)), misses: 26 }));
    expect(parseHomework(homework.code).ok).toBe(true);
    for (const link of [easier, homework.code.slice(0, -9)]) {
      expect(problemOf(parseHomework(link))).toMatch(/linkDamaged/);
    }
    const long = { ...set, items: Array(101).fill(items[0]) };
    expect(problemOf(makeHomework(long, head))).toMatch(/tooMany/);
  });
});

test('a gentle pupil cannot lose a word, and the teacher replays the same deals', async () => {
  const strict = unwrap(makeHomework(set, { ...head, activities: ['hangman'], misses: 1 }));
  const next = async (attempt) =>
    unwrap(await replayAttempt(strict, GAMES, { seed: 7, games: [], ...attempt })).current;
  const { setup } = await next({ gentle: true });
  const played = guess('hangman', setup, randomFor('pupil'));
  const { marks, setup: following } = await next({ games: [{ ...played, gentle: true }] });
  const [{ outcome, tries }] = marks.values();
  expect([outcome, tries.length > 1, following.gentle]).toEqual(['right', true, undefined]);
});
