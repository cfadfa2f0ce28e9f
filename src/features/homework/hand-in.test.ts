import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeSet } from '../../content/sets/encoding.ts';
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
import { releasedValues } from '../../data/older/released.test-support.ts';
import { pick } from '../../play/modes/picker.ts';
import { markOf, queueOf } from '../../play/runs/marks.ts';
import { makeIdentity } from '../../relay/seal.ts';
import { qrFit } from '../../ui/controls/QrCode.tsx';
import { handInsIn, makeHandInCode, openEnvelope, parseEnvelope, receiptFor } from './hand-in.ts';
import { makeHomework, parseHomework } from './homework.ts';
import { courseOf, replayAttempt } from './replay.ts';

const GAMES = new Map([
  ['pairs', { rules: pairs.rules, dealing: pairsDealing }],
  ['hangman', { rules: hangman.rules, dealing: hangmanDealing }],
  ['spelling', { rules: spelling.rules, dealing: spellingDealing }],
]);
const WORDS = `because friend beautiful necessary separate island February library surprise believe
  caught different enough favourite guard knowledge minute question straight weight`.split(/\s+/);
const teacher = makeIdentity();
const HINTS =
  `for the reason that|someone you like to play with|very nice to look at|it cannot be left out
  |not joined together|land with sea all round it|the second month|where books are lent
  |something you did not expect|to think that it is true|took hold of a flying ball|not the same
  |as much as is needed|the one you like best|keeps watch at a gate|all that you have learnt
  |sixty seconds|it wants an answer|with no bends|how heavy a thing is`.split(/\s*\|/);
const items = WORDS.map((word, at) => ({ id: word, word, hint: HINTS[at] }));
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
    hangman: (log.view.keys ?? []).map((letter) => `guess ${letter}`),
    spelling: [`type ${setup.word}`, `type ${setup.word?.replace(/[aeiou]/, 'y')}`],
  }[id];
  while (log.status === 'playing') {
    const allowed = moves.filter((move) => log.allows(move));
    log.play(allowed.includes('continue') ? 'continue' : random.pick(allowed));
  }
  return { moves: [...log.moves] };
}

/** The next game of an activity, as a pupil's device deals it. */
async function nextGame(work, { id, answers }, gentle = false) {
  const course = courseOf(work, GAMES.get(id), gentle);
  const hand = pick(course, queueOf(course, answers, ''));
  const setup = await course.game.dealing.deal(course.options, answers.size, hand.set);
  return { activity: id, items: hand.items.map((item) => item.id), setup };
}

async function doAll() {
  const [random, games] = [randomFor('pupil'), [{ activity: 'look', moves: [] }]];
  for (;;) {
    const standing = unwrap(replayAttempt(homework, GAMES, { ...blank, games }));
    if (!standing.current) return { handIn: { ...blank, games }, standing };
    const next = await nextGame(homework, standing.current);
    games.push({ ...next, ...guess(next.activity, next.setup, random) });
  }
}

/** Each game's first tries, word by word. */
function marksIn({ set }, { activities }) {
  const rowOf = ({ outcome, tries }) => [outcome, ...tries];
  return Object.fromEntries(
    activities
      .filter(({ id }) => id !== 'look')
      .map(({ id, answers }) => [id, set.items.map((item) => rowOf(markOf(answers, item)))]),
  );
}

const { handIn, standing } = await doAll();
const code = unwrap(makeHandInCode(homework, handIn));
const problemOf = (result) => result.problem?.code;

describe('a hand-in', () => {
  test('gives the teacher the marks that the pupil earned, for every word in every game', () => {
    const opened = unwrap(openEnvelope(teacher, homework, unwrap(parseEnvelope(code))));
    expect(unwrap(replayAttempt(homework, GAMES, opened.handIn))).toEqual(standing);
    expect(standing.activities.map(({ answers }) => answers.size)).toEqual([0, 20, 20, 20]);
  });

  test('fits a QR code after twenty words of guessing in three games', () => {
    expect(qrFit(`https://school.example/parlour/#/hand-in/${code}`)).not.toBe('tooLong');
  });

  test('arrives as it was sent, even with texts that look like those it shortens', () => {
    const setup = { word: 'because', marks: ['~1', '~~', '~', '', '0'] };
    const sent = { ...blank, games: [{ activity: 'spelling', items: ['0'], setup, moves: [] }] };
    const envelope = unwrap(parseEnvelope(unwrap(makeHandInCode(homework, sent))));
    expect(unwrap(openEnvelope(teacher, homework, envelope))).toEqual({
      handIn: sent,
      receipt: receiptFor(sent),
    });
  });

  test('opens with no other key', () => {
    expect(openEnvelope(makeIdentity(), homework, unwrap(parseEnvelope(code))).ok).toBe(false);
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

  test('is marked the same by code that deals in another way', () => {
    const dealing = (game) => ({ ...game.dealing, deal: undefined });
    const later = new Map(
      [...GAMES].map(([id, game]) => [id, { ...game, dealing: dealing(game) }]),
    );
    expect(unwrap(replayAttempt(homework, later, { ...handIn, seed: 8 }))).toEqual(standing);
  });

  const refusal = (games, work = homework) =>
    problemOf(replayAttempt(work, GAMES, { seed: 7, games }));
  const firstOf = (id) => handIn.games.find(({ activity }) => activity === id);
  const changed = (id, changes) => [
    { ...firstOf(id), setup: { ...firstOf(id).setup, ...changes } },
  ];

  test('is refused for a move that the rules refuse, or a game that was not set', () => {
    expect(refusal([{ ...firstOf('pairs'), moves: ['pick 99'] }])).toMatch(/moves/);
    expect(refusal([{ ...firstOf('pairs'), activity: 'klotski' }])).toMatch(/altered/);
    expect(refusal([{ ...firstOf('spelling'), items: ['0', '1'] }])).toMatch(/altered/);
    expect(refusal([{ ...firstOf('spelling'), items: [] }])).toMatch(/altered/);
    expect(refusal([{ ...firstOf('spelling'), setup: null }])).toMatch(/altered/);
  });

  test.each([
    ['spelling', { word: 'a' }],
    ['spelling', { look: true }],
    ['spelling', { tiles: true }],
    ['hangman', { word: 'a' }],
    ['hangman', { maxMisses: 26 }],
    ['hangman', { gentle: true }],
    ['pairs', { faceUp: true }],
    ['pairs', { players: [{ computer: 'perfect' }] }],
    ['pairs', { cards: firstOf('pairs').setup.cards.map(({ pair }) => ({ pair, face: pair })) }],
  ])('is refused if %s was made easier: %j', (id, changes) => {
    expect(refusal(changed(id, {}))).toBeUndefined();
    expect(refusal(changed(id, changes))).toMatch(/altered/);
  });

  test.each(['hangman', 'spelling'])('is refused if %s shows a clue that was hidden', (id) => {
    const strict = unwrap(makeHomework(set, { ...head, clues: false }));
    expect(refusal(changed(id, { hint: undefined }), strict)).toBeUndefined();
    expect(refusal(changed(id, {}), strict)).toMatch(/altered/);
  });

  test('keeps a first try when the word is played again', () => {
    const missed = handIn.games.find((one) => one.activity === 'spelling' && one.moves.length > 1);
    const games = [...handIn.games, { ...missed, moves: missed.moves.slice(-1) }];
    const again = unwrap(replayAttempt(homework, GAMES, { seed: 7, games }));
    expect(marksIn(homework, again)).toEqual(marksIn(homework, standing));
  });
});

describe('a hand-in of format 1', () => {
  // Played at random and marked by 81a7bbd, with repeated words, media and several scripts.
  const released = JSON.parse(readFileSync('src/features/homework/fixtures/format-1.json', 'utf8'));

  test('keeps the marks that it had', () => {
    for (const { code, marks, fraction, current, ...attempt } of released) {
      const work = unwrap(parseHomework(code));
      const now = unwrap(replayAttempt(work, GAMES, attempt));
      expect(marksIn(work, now)).toEqual(marks);
      expect([now.fraction, now.current?.id ?? null]).toEqual([fraction, current]);
    }
  });

  test('is refused for a game too many', () => {
    const { code, seed, games } = released.find(({ current }) => current === null);
    const attempt = { seed, games: [...games, { moves: [] }] };
    expect(problemOf(replayAttempt(unwrap(parseHomework(code)), GAMES, attempt))).toMatch(
      /altered/,
    );
  });

  const folder = 'e2e/fixtures/format-2/full';
  const links = JSON.parse(readFileSync(`${folder}/class-links.json`, 'utf8'));
  const work = unwrap(parseHomework(links.homework.split('#/homework/')[1]));

  test('of a pupil who is half way goes on with the word that is on their table', async () => {
    const [attempt] = releasedValues('pupil', 'homework-attempts');
    const now = unwrap(replayAttempt(work, GAMES, attempt));
    expect([now.fraction, marksIn(work, now).hangman.flat()]).toEqual([
      0.5,
      Array(3).fill('right'),
    ]);
    expect((await nextGame(work, now.current)).setup.word).toBe('hen');
  });

  test('opens from the file that the release saved', () => {
    const [{ secret }] = releasedValues('teacher', 'classes');
    const [text] = handInsIn(readFileSync(`${folder}/hand-in.txt`, 'utf8'));
    const { handIn } = unwrap(
      openEnvelope(
        makeIdentity(Uint8Array.from(Buffer.from(secret, 'hex'))),
        work,
        unwrap(parseEnvelope(text)),
      ),
    );
    expect(marksIn(work, unwrap(replayAttempt(work, GAMES, handIn)))).toEqual({
      hangman: [['right'], ['right'], ['right']],
      spelling: [['right'], ['right'], ['later', 'hene']],
    });
  });

  test('goes on with games that carry their setups', async () => {
    for (const { code, seed, games, marks } of released.filter(({ current }) => current)) {
      const [work, all] = [unwrap(parseHomework(code)), [...games]];
      let now;
      while ((now = unwrap(replayAttempt(work, GAMES, { seed, games: all }))).current) {
        const isLook = now.current.id === 'look';
        const next = isLook
          ? { activity: 'look' }
          : await nextGame(work, now.current, all.length % 3 === 0);
        const moves = isLook ? [] : guess(next.activity, next.setup, randomFor(seed)).moves;
        all.push({ ...next, moves, ...(all.length % 3 === 0 && { gentle: true }) });
      }
      for (const [id, rows] of Object.entries(marksIn(work, now))) {
        expect(rows).toEqual(marks[id].map((row, at) => (row[0] === 'open' ? rows[at] : row)));
      }
    }
  });
});

describe('homework', () => {
  test('deals under the teacher’s rules', async () => {
    const strict = unwrap(makeHomework(set, { ...head, clues: false, misses: 3 }));
    const { activities } = unwrap(replayAttempt(strict, GAMES, { seed: 1, games: [] }));
    const games = await Promise.all(activities.slice(2).map((one) => nextGame(strict, one)));
    expect(games[0].setup).toMatchObject({ maxMisses: 3 });
    expect(games.map(({ setup }) => setup.hint)).toEqual([undefined, undefined]);
  });

  test('carries its set under the ids that it has everywhere', () => {
    expect(decodeSet(unwrap(parseCode(homework.code)).set)).toMatchObject(set);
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
  const after = (games) => unwrap(replayAttempt(strict, GAMES, { seed: 7, games })).current;
  const first = await nextGame(strict, after([]), true);
  const played = { ...first, ...guess('hangman', first.setup, randomFor('pupil')), gentle: true };
  const [[{ outcome, tries }]] = after([played]).answers.values();
  const { setup: following } = await nextGame(strict, after([played]));
  expect([outcome, tries.length > 1, following.gentle]).toEqual(['right', true, undefined]);
});
