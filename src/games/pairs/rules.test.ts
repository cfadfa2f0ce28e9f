import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../engine/playthrough.ts';
import { randomFor } from '../../engine/random.ts';
import { unwrap } from '../../engine/result.ts';
import { contract } from './contract.ts';
import { rules } from './rules.ts';

const cards = [...'AABBCCDD'];
const turns = (text) =>
  text.split(' ').flatMap((turn) => [...turn.split('-').map((at) => `pick ${at}`), 'continue']);
const after = (moves, players?) => unwrap(replay(rules, { setup: { cards, players }, moves }));
const faces = (game) => game.view.cards.map((face) => face ?? '.').join('');
const refusal = (moves, move) => after(moves).play(move).problem?.code.split('.').at(-1);

describe('a turn', () => {
  test('Continue needs two cards, keeps a match and turns a miss back', () => {
    expect([[], ['pick 0']].map((moves) => after(moves).view.canContinue)).toEqual([false, false]);
    expect(refusal(['pick 0'], 'continue')).toBe('twoCards');
    expect(after(['pick 0', 'pick 2']).view.canContinue).toBe(true);
    expect(faces(after(turns('0-1 2-4')))).toBe('AA......');
  });

  test('a matched card, a third card and a card off the board are refused', () => {
    expect(refusal(turns('0-1'), 'pick 1')).toBe('matched');
    expect(refusal(['pick 0', 'pick 2'], 'pick 4')).toBe('thirdCard');
    expect(refusal([], 'pick 8')).toBe('noCard');
  });

  test('the game is won at the last Continue, which stays enabled for the next game', () => {
    const moves = turns('0-1 2-3 4-5 6-7');
    expect(after(moves.slice(0, -1)).status).toBe('playing');
    expect(after(moves)).toMatchObject({ status: 'won', view: { canContinue: true } });
  });

  test('each card seen before in a miss is a mistake, counted only on Continue', () => {
    const game = after([]);
    const counts = [];
    for (const move of turns('0-3 0-3 1-0 2-5 4-2 3-2 6-7 5-4')) {
      const before = game.view.mistakes;
      unwrap(game.play(move));
      if (move === 'continue') counts.push(game.view.mistakes);
      else expect(game.view.mistakes).toBe(before);
    }
    expect(counts).toEqual([0, 2, 2, 2, 3, 3, 3, 3]);
  });
});

describe('Take Back', () => {
  test('a card taken back, first or second, is still unseen', () => {
    for (const slip of [
      ['pick 4', 'pick 4', 'pick 0'],
      ['pick 0', 'pick 4', 'pick 4'],
    ]) {
      expect(faces(after(slip))).toBe('A.......');
      expect(after([...slip, 'pick 2', 'continue', ...turns('4-6')]).view.mistakes).toBe(0);
    }
  });

  test('there is one a turn, and only of the card just played', () => {
    expect(refusal(['pick 0', 'pick 0', 'pick 2'], 'pick 2')).toBe('oneTakeBack');
    expect(refusal(['pick 0', 'pick 2', 'pick 2'], 'pick 0')).toBe('oneTakeBack');
    expect(refusal(['pick 0', 'pick 2'], 'pick 0')).toBe('firstCard');
    expect(refusal(['pick 0', 'pick 0', ...turns('0-2'), 'pick 4'], 'pick 4')).toBeUndefined();
  });

  test('it undoes the magic of that flip, and no other', () => {
    expect(faces(after(['magic 0', 'magic 0', 'pick 0', 'pick 2']))).toBe('A.B.....');
    expect(faces(after(['pick 0', 'magic 2', 'pick 2', 'pick 2']))).toBe('A.B.....');
    const kept = ['magic 0', 'pick 2', 'pick 2', 'pick 4', 'continue', 'pick 1', 'pick 2'];
    expect(faces(after(kept))).toBe('ACB.A...');
  });
});

describe('Magic Match', () => {
  test('on either card, it swaps two unseen cards so that the pick matches', () => {
    for (const moves of [
      ['magic 0', 'pick 2'],
      ['pick 0', 'magic 2'],
    ]) {
      expect(faces(after([...moves, 'continue', 'pick 1']))).toBe('ABA.....');
    }
  });

  test('a pick that already matches is an ordinary match, seen or not', () => {
    expect(faces(after([...turns('1-2'), 'magic 0', 'pick 1', 'continue']))).toBe('AA......');
  });

  test('it is refused where the card or the partner has been seen', () => {
    expect(refusal([...turns('2-4'), 'magic 0'], 'pick 2')).toBe('cardSeen');
    expect(refusal([...turns('1-4'), 'pick 0'], 'magic 2')).toBe('partnerSeen');
  });

  test('its protection ends with the turn', () => {
    expect(faces(after(['magic 0', 'pick 1', 'continue', 'pick 2', 'pick 4']))).toBe('AAB.C...');
  });

  test('no card that counts as seen ever changes its face', () => {
    let swapsBesideSeenCards = 0;
    fc.assert(
      fc.property(contract.setups, fc.integer(), (setup, seed) => {
        const random = randomFor(seed);
        const known = new Map();
        let state = rules.start(setup);
        for (let attempt = 0; attempt < 150; attempt++) {
          const move = contract.anyMove(state, random);
          const played = rules.play(state, unwrap(rules.parseMove(move)));
          if (!played.ok) continue;
          const { picks, cards: shown } = rules.view(state);
          if (move === 'continue') for (const at of picks) known.set(at, shown[at]);
          if (known.size > 0 && played.value.state.cards !== state.cards) swapsBesideSeenCards++;
          state = played.value.state;
          expect([...known.keys()].map((at) => state.cards[at].face)).toEqual([...known.values()]);
        }
      }),
    );
    expect(swapsBesideSeenCards).toBeGreaterThan(100);
  });
});

describe('playing together', () => {
  test('a match earns another turn, and a miss passes it round', () => {
    const playerAfter = (text) => after(turns(text), [{}, {}, {}]).view.player;
    expect(['0-1', '0-2', '0-2 0-1', '0-2 0-2 0-2'].map(playerAfter)).toEqual([0, 1, 1, 0]);
  });

  test('the most pairs wins, and a game is lost only to the computer', () => {
    const computer = [{}, { computer: 'perfect' }];
    const secondWins = turns('0-2 0-1 2-3 4-5 6-7');
    expect(after(secondWins, [{}, {}])).toMatchObject({ status: 'won', view: { winners: [1] } });
    expect(after(secondWins, computer).status).toBe('lost');
    const draw = after(turns('0-1 2-3 4-6 4-5 6-7'), computer);
    expect(draw).toMatchObject({ status: 'won', view: { winners: [0, 1] } });
    expect([0, 1].map((seat) => draw.resultFor(seat).status)).toEqual(['drawn', 'drawn']);
    expect(draw.summary.variant).toBe('4-together');
  });

  test('each seat has its own result, and the computer’s mistakes are nobody’s', () => {
    const moves = turns('0-2 0-2 0-4 0-1 2-3 4-5 6-7');
    const results = [0, 1].map((seat) => after(moves, [{}, {}]).resultFor(seat));
    expect(results.map(({ status, summary }) => [status, summary.measure])).toEqual([
      ['lost', 1],
      ['won', 2],
    ]);
    expect(after(moves, [{}, { computer: 'forgetful' }]).summary.measure).toBe(1);
  });

  test('a handicap gives one second try a turn, and points to a partner that has been seen', () => {
    const players = [{ handicap: true }, {}];
    const playerAfter = (text) => after(turns(text), players).turn;
    const played = ['0-2', '0-2 0-2', '0-2 6-7 0-2', '0-2 0-2 0-2 0-2'];
    expect(played.map(playerAfter)).toEqual([0, 1, 1, 0]);
    const pointerAt = (text, pick) => after([...turns(text), pick], players).view.pointer;
    expect(pointerAt('0-2', 'pick 3')).toBe(2);
    expect(pointerAt('0-2', 'pick 4')).toBeUndefined();
    expect(pointerAt('0-2 0-2', 'pick 3')).toBeUndefined();
  });

  test('the computer’s move falls due, the same on every device, and Continue only if asked', () => {
    const players = [{}, { computer: 'perfect' }];
    expect(after(['pick 0'], players).due).toBeUndefined();
    expect(after(['pick 0', 'pick 2'], players).due).toMatchObject({
      move: 'continue',
      optional: true,
    });
    const { due } = after(turns('0-2 4-6 1-7'), players);
    expect(due).toEqual(after(turns('0-2 4-6 1-7'), players).due);
    expect(due.optional).toBeUndefined();
    expect(due.move).toMatch(/^pick [0167]$/);
  });
});

describe('the result', () => {
  test.each([
    ['0-2 0-3', 1, 3],
    ['0-2 0-2', 2, 2],
    ['0-2 0-2 0-2 0-2', 6, 2],
    ['0-2 0-2 0-2 0-2 0-3', 7, 1],
  ])('after %s, %i mistakes earn %i stars', (misses, measure, stars) => {
    const { summary } = after(turns(`${misses} 0-1 2-3 4-5 6-7`));
    expect(summary).toMatchObject({ variant: '4', measure, stars, helped: false });
  });

  test('magic and a Take Back mark the game as helped', () => {
    expect(after(['magic 0']).summary.helped).toBe(true);
    expect(after(['pick 0', 'pick 0']).summary.helped).toBe(true);
  });
});

test('two different faces match by their pair, which the view does not spell out', () => {
  const setup = { cards: [{ face: '3+4', pair: 'seven' }, 'A', { face: '7', pair: 'seven' }, 'A'] };
  const { view } = unwrap(replay(rules, { setup, moves: ['pick 0', 'pick 2'] }));
  expect(view).toMatchObject({ match: true, cards: ['3+4', null, '7', null] });
  expect(JSON.stringify(view)).not.toContain('seven');
});

test.each([
  [[...'AA'], 'size'],
  [Array.from({ length: 38 }, (_, at) => `${at >> 1}`), 'size'],
  [[...'AABC'], 'unpaired'],
  [[...'AAAA'], 'unpaired'],
  [['', '', 'A', 'A'], 'wrongValue'],
])('the cards %j are refused: %s', (bad, reason) => {
  expect(rules.parseSetup({ cards: bad }).problem.code).toContain(reason);
});

test('a face matches its partner however its accents are encoded', () => {
  const setup = { cards: ['caf\u00e9', 'cafe\u0301', 'tea', 'tea'] };
  expect(unwrap(replay(rules, { setup, moves: turns('0-1 2-3') })).status).toBe('won');
});

test('a face-up game shows every card, and leaves magic nothing to move', () => {
  const game = unwrap(replay(rules, { setup: { cards, faceUp: true }, moves: ['magic 0'] }));
  expect(game.view.open.map(({ face }) => face)).toEqual(cards);
  expect(game.play('pick 2').problem.code).toBe('pairs.problem.cardSeen');
});

test('a seat leaves once, with its cards turned back, and only if two remain', () => {
  const game = after(['pick 0', 'leave 0', ...turns('0-2 0-2')], [{}, {}, {}]);
  expect([faces(game), game.turn]).toEqual(['........', 1]);
  expect([0, 1, 3].map((seat) => game.allows(`leave ${seat}`))).toEqual([false, false, false]);
  expect(refusal([], 'leave 0')).toBe('cannotLeave');
});
