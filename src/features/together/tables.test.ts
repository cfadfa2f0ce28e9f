// A family's games, as each of its devices sees them.
import { signal } from '@preact/signals';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { makeCode } from '../../engine/link.ts';
import { rules as hangman } from '../../games/hangman/rules.ts';
import { rules as pairs } from '../../games/pairs/rules.ts';
import { isHidden, putDone } from './endings.ts';
import { readRacers, saveOfRun } from './race.ts';
import { testRooms } from './room.test-support.ts';
import { ownAbsence, stop, stopsAt } from './stopping.ts';
import { listTables, markSeen, nextRank, openTable, shownTables } from './tables.ts';
import { tablesOf, waitingTurns } from './tables.ts';
import { tidyTables } from './tidy.ts';
import { readTurns, sendMove } from './turns.ts';

const { results } = vi.hoisted(() => ({ results: new Set() }));
vi.mock('../../data/results.ts', () => ({ readResult: async (id) => results.has(id) }));
vi.mock('../../data/preferences.ts', () => ({ gentle: signal(false) }));
// Each device here has one player, so whichever is asked, its player is the current one.
vi.mock('../../data/players.ts', () => ({
  MAX_NAME_LENGTH: 40,
  player: { value: { id: 'me' } },
  currentIdOf: () => 'me',
}));
vi.mock('../../platform/texts.ts', () => ({
  togetherText: (key, { name = '' } = {}) => `${key} ${name}`.trim(),
}));
vi.mock('../../platform/navigation.ts', () => ({}));
vi.mock('../../platform/visibility.ts', () => ({}));
vi.mock('./family-sets.ts', () => ({ tidySets: () => undefined }));
vi.mock('../../play/games.ts', () => ({
  gameCalled: (id) => ({ load: async () => ({ rules: id === 'pairs' ? pairs : hangman }) }),
}));

const MEMBERS = { ana: 'phone/ana', ben: 'tablet/ben', cat: 'desk/cat' };
const CARDS = [...'AABBCC'];
let join, ana, laptop, ben, cat, count;

beforeEach(async () => {
  join = testRooms();
  [ana, ben, cat] = Object.values(MEMBERS).map((member) => join(...member.split('/')));
  laptop = join('laptop', 'ana');
  count = 0;
  for (const game of ['pairs', 'hangman']) {
    await vi.waitFor(() => expect(openTable(ana, { game })).toBe('refused'));
  }
});

/** Ana's phone puts out a game for these people. */
function deal(names = 'ana ben', more = {}) {
  const seats = names.split(' ').map((name) => ({ name, member: MEMBERS[name] }));
  const setup = { cards: CARDS, players: more.kind === 'race' ? undefined : seats };
  const [id, rank] = [`phone${count++}`, nextRank(ana)];
  const table = { game: 'pairs', kind: 'turns', setup, seats, host: MEMBERS.ana, startedAt: 0 };
  ana.put(`table/${id}`, { ...table, rank, ...more });
  return id;
}

const at = (room, id) =>
  openTable(
    room,
    tablesOf(room).find((table) => table.id === id),
  );
const moveOf = (sign) =>
  sign === '.' ? 'continue' : /\d/.test(sign) ? `pick ${sign}` : `guess ${sign}`;
const logAt = (room, id) => readTurns(room, at(room, id)).log;
const stateAt = (room, id) => listTables(room).find((table) => table.id === id);
const awaited = (id) => stateAt(cat, id).awaited.map(({ name }) => name);
const shown = (room) => shownTables(room).map(({ id }) => id);
const run = (signs, more?) => ({
  moves: makeCode([...signs].map(moveOf)).value,
  millis: 1,
  helped: false,
  ...more,
});

/** A digit is a card, a dot is Continue, and a letter is a guess. */
function play(room, id, signs) {
  for (const sign of signs) sendMove(room, id, readTurns(room, at(room, id)), moveOf(sign));
}

function allShow(id, signs) {
  for (const room of [ana, laptop, ben, cat]) {
    expect(logAt(room, id).moves).toEqual([...signs].map(moveOf));
  }
}

function finished(...seenBy) {
  const id = deal();
  play(ana, id, '01.23.45.');
  for (const room of seenBy) markSeen(room, at(room, id));
  return id;
}

function choose(room, id, label) {
  const table = at(room, id);
  stop(
    room,
    table,
    stopsAt(room, table).find((one) => one.label === `stop.${label}`),
  );
}

describe('a seat follows the person', () => {
  test('any of their devices moves in it, and nobody else', () => {
    const id = deal();
    expect([ana, laptop, ben].map(waitingTurns)).toEqual([1, 1, 0]);
    play(cat, id, '5');
    play(ana, id, '0');
    play(laptop, id, '2.');
    allShow(id, '02.');
    expect([ana, laptop, ben].map(waitingTurns)).toEqual([0, 0, 1]);
  });

  test('a late rival undoes nothing that another played on, though it is earlier and wins', () => {
    const id = deal();
    const comeBack = laptop.goOffline();
    vi.spyOn(Date, 'now').mockReturnValueOnce(1);
    play(laptop, id, '01.23.45.');
    play(ana, id, '24.');
    play(ben, id, '0');
    comeBack();
    allShow(id, '24.0');
  });

  test('of two moves that nobody has played on, the earlier stands', () => {
    const id = deal();
    const comeBack = laptop.goOffline();
    vi.spyOn(Date, 'now').mockReturnValueOnce(1);
    play(laptop, id, '3');
    comeBack();
    allShow(id, '3');
  });

  test('moves of format 2 count, and no entry grows large', () => {
    const id = deal();
    ana.put(`moves/${id}`, [[id, 'pick 0']]);
    play(ana, id, '1.23.45.');
    finished();
    allShow(id, '01.23.45.');
    expect(ana.names().filter((name) => name.startsWith('moves/phone1/'))).toHaveLength(2);
  });

  test('a race goes on from another device, and its first ending is the one result', () => {
    const id = deal('ana ben', { kind: 'race' });
    ana.put(`race/${id}/ana`, run('01.'));
    expect(saveOfRun(laptop, at(laptop, id), MEMBERS.ana).moves).toHaveLength(3);
    laptop.put(`race/${id}/ana`, run('02.02.01.23.45.', { endedAt: 1 }));
    ana.put(`race/${id}/ana`, run('01.23.45.', { endedAt: 2 }));
    expect(readRacers(ben, at(ben, id))[0].score.measure).toBe(2);
    expect(awaited(id)).toEqual(['ben']);
  });
});

test('after a miss the next player is awaited, and can turn the cards back', () => {
  const id = deal();
  play(ana, id, '02');
  expect(awaited(id)).toEqual(['ben']);
  play(ben, id, '.1');
  allShow(id, '02.1');
});

describe('the list', () => {
  test('keeps an unfinished game and an unseen ending behind any number of newer ones', () => {
    const [waiting, unseen] = [deal(), finished(ana)];
    const latest = Array.from({ length: 30 }, () => finished(ana, ben)).reverse();
    expect(shown(ben)).toEqual([unseen, waiting, ...latest.slice(0, 3)]);
    expect(shown(laptop)).toEqual([waiting, ...latest.slice(0, 3)]);
  });

  test('is in the order of starting, whatever the dates', () => {
    const ids = [9e12, 5, 1e12].map((startedAt) => deal('ana ben', { startedAt }));
    expect(shown(ana)).toEqual(ids.reverse());
  });

  test('hides a game for one person on all their devices, and for nobody else', () => {
    const id = finished(ana, ben);
    putDone(ana, id, { isOver: true, isHidden: true });
    markSeen(laptop, at(laptop, id));
    expect([ana, laptop, ben].map((room) => isHidden(room, id))).toEqual([true, true, false]);
    expect([shown(laptop), shown(ben)]).toEqual([[], [id]]);
  });

  test('plays no game through whose ending someone has seen', () => {
    finished(ana);
    const start = vi.spyOn(pairs, 'start');
    expect(listTables(cat).map(({ isOver }) => isOver)).toEqual([true]);
    expect(start).not.toHaveBeenCalled();
    start.mockRestore();
  });
});

describe('tidying', () => {
  const tidy = (...rooms) => Promise.all(rooms.map(tidyTables));

  test('leaves as many entries after 40 games as after 20, and all that someone needs', async () => {
    const [waiting, unseen] = [deal(), finished(ana)];
    const sizes = [];
    for (let games = 1; games <= 40; games++) {
      finished(laptop, ben);
      await tidy(ana, laptop, ben);
      if (games % 20 === 0) sizes.push([ana, laptop, ben].map((room) => room.names().length));
    }
    expect(sizes[1]).toEqual(sizes[0]);
    expect(shown(ben).slice(0, 2)).toEqual([unseen, waiting]);
    markSeen(ben, at(ben, unseen));
    await tidy(ana);
    expect(logAt(ben, unseen).status).toBe('won');
  });

  test('never makes a retired device’s games unfinished', async () => {
    for (let games = 0; games < 12; games++) {
      const id = deal();
      play(laptop, id, '02.');
      play(ben, id, '01.23.45.');
      for (const room of [laptop, ben]) markSeen(room, at(room, id));
    }
    await tidy(laptop, ben);
    expect(listTables(cat).map(({ isOver }) => isOver)).toEqual(Array(12).fill(true));
    // The phone comes back, and now it is the laptop that has gone.
    await tidy(ana, ben);
    expect(listTables(cat).map(({ isOver }) => isOver)).toEqual(Array(8).fill(true));
  });

  test('lets go of the old games of a device of format 2, but not one that waits', async () => {
    const older = join('older', 'dee');
    const seats = ['dee', 'ed'].map((name) => ({ name, member: `older/${name}` }));
    const table = { game: 'pairs', kind: 'turns', setup: { cards: CARDS, players: seats }, seats };
    for (let games = 0; games < 12; games++) {
      older.put(`table/older${games}`, { ...table, host: 'older/dee', startedAt: games });
      play(older, `older${games}`, games === 0 ? '0' : '01.23.45.');
    }
    await tidyTables(cat);
    expect(listTables(cat).map(({ isOver }) => isOver)).toEqual([...Array(8).fill(true), false]);
    expect(logAt(cat, 'older0').moves).toEqual(['pick 0']);
  });

  test('keeps moves whose host has not been heard from, and follows a clearing of format 2', async () => {
    const id = deal();
    ben.put('moves/elsewhere0', []);
    ben.put(`cleared/${id}`, true);
    expect(shown(ana)).toEqual([]);
    await tidy(ana, ben);
    expect([ana.names(), ben.names()]).toEqual([
      ['member/ana', 'held'],
      ['member/ben', 'moves/elsewhere0'],
    ]);
  });

  test.each([0, 9])(
    'keeps the moves of a table that is on its way, after %i games',
    async (games) => {
      for (let game = 0; game < games; game++) finished(ana, ben);
      const id = deal();
      play(laptop, id, '0');
      await tidy(ana);
      ana.remove(`table/${id}`);
      await tidy(ana, laptop);
      expect(laptop.names().filter((name) => name.includes(id))).toHaveLength(1);
    },
  );

  test('takes a result of format 2 for a sight of the ending', async () => {
    const ids = [0, 1].map(() => deal('ana ben', { rank: undefined }));
    for (const id of ids) play(ana, id, '01.23.45.');
    results.add(`${ids[0]}-ben`);
    await tidy(ben);
    expect(ben.names()).toEqual(['member/ben', `done/${ids[0]}/ben`]);
  });

  test('takes back a reaction on a later day', async () => {
    ana.put('reaction/ana', {});
    vi.spyOn(Date, 'now').mockReturnValueOnce(Date.now() - 2 * 86_400_000);
    ben.put('reaction/ben', {});
    await tidy(ana, ben);
    expect([ana.names(), ben.names()]).toEqual([['member/ana', 'reaction/ana'], ['member/ben']]);
  });
});

describe('leaving a game', () => {
  test('of three at Pairs the rest play on, and who gave up with most pairs does not win', () => {
    const id = deal('ana ben cat', { setup: { cards: [...'AABBCCDDEE'], players: [{}, {}, {}] } });
    play(ana, id, '01.23.45.6');
    choose(laptop, id, 'giveUp');
    expect(awaited(id)).toEqual(['ben']);
    play(ben, id, '68.');
    play(cat, id, '68.');
    play(ben, id, '67.89.');
    const log = logAt(ana, id);
    expect([0, 1, 2].map((seat) => log.resultFor(seat).status)).toEqual(['lost', 'won', 'lost']);
  });

  test('a late move by someone who was left out undoes nothing', () => {
    const id = deal('ana ben cat');
    const comeBack = ana.goOffline();
    play(ana, id, '01.2');
    choose(cat, id, 'goOn ana');
    play(ben, id, '4');
    comeBack();
    expect(logAt(ana, id).moves).toEqual(['leave 0', 'pick 4']);
    expect(ownAbsence(laptop, at(laptop, id)).decidedBy).toBe('cat');
  });

  test('of two at Pairs it ends with no winner, and the other is told', () => {
    const id = deal();
    choose(ben, id, 'giveUp');
    expect(stateAt(ana, id).isOver).toBe(true);
    expect(logAt(ana, id).status).toBe('playing');
    putDone(ben, id, { isOver: true, isHidden: true });
    expect([shown(ana), shown(ben)]).toEqual([[id], []]);
  });

  test('whoever set a word can go on without a guesser, and end it without the last', () => {
    const setup = { word: 'ox', language: 'en', seats: [{}, {}] };
    const id = deal('ben cat', { game: 'hangman', setup });
    choose(ana, id, 'goOn ben');
    play(cat, id, 'zo');
    expect([logAt(ben, id).view.pattern, awaited(id)]).toEqual(['o_', ['cat']]);
    choose(ana, id, 'end cat');
    expect(awaited(id)).toEqual([]);
  });

  test('a race ends without someone, and a run after giving up has no result', () => {
    const id = deal('ana ben cat', { kind: 'race' });
    ana.put(`race/${id}/ana`, run('01.23.45.'));
    choose(ben, id, 'giveUp');
    ben.put(`race/${id}/ben`, run('01.23.45.'));
    choose(ana, id, 'end cat');
    const scores = readRacers(cat, at(cat, id)).map(({ score }) => score?.outcome);
    expect([awaited(id), scores]).toEqual([[], ['won', undefined, undefined]]);
  });

  test('only a member is asked about, and an onlooker can end it only once they have gone', () => {
    const id = deal();
    const warnings = (room) => stopsAt(room, at(room, id)).map(({ warning }) => Boolean(warning));
    expect([warnings(ana), warnings(cat)]).toEqual([[true, true], []]);
    ben.remove('member/ben');
    expect([warnings(ana), warnings(cat)]).toEqual([[true, false], [false]]);
  });
});
