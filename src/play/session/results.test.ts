import { describe, expect, test } from 'vitest';
import { race } from '../../engine/race.test-support.ts';
import { dealing } from '../../games/pairs/dealing.ts';
import { rules } from '../../games/pairs/rules.ts';
import { isCoached, withMove } from './results.ts';
import { begin, openTab, playAll } from './tab.test-support.ts';

const PAIRS = { rules, dealing };
const cards = [...'AABBCCDD'];
const FIRST_WINS = '01 23 45 67';
const DRAW = '01 23 46 45 67';

function playTurns(session, turns) {
  for (const turn of turns.split(' ')) {
    for (const move of [`pick ${turn[0]}`, `pick ${turn[1]}`, 'continue']) session.play(move);
  }
}

/** Ann's turn at a device that Bea and Cy also use. */
async function device() {
  const tab = await openTab();
  const [ann, bea, cy] = ['Ann', 'Bea', 'Cy'].map((name) => tab.addPlayer(name, 'owl').id);
  const outcomes = async () =>
    Object.fromEntries((await tab.stored()).results.map((one) => [one.player, one.outcome]));
  return { tab, ann, bea, cy, outcomes, session: await tab.sit(ann, PAIRS) };
}

describe('a result goes to those seated', () => {
  test('and not to the player whose turn at the device it is, even after a reload', async () => {
    const { tab, ann, bea, cy, session, outcomes } = await device();
    begin(session, { cards, players: [{ player: bea }, { player: cy }] });
    await tab.flush();
    const reloaded = await tab.sit(ann, PAIRS);
    playTurns(reloaded, FIRST_WINS);
    expect(await outcomes()).toEqual({ [bea]: 'won', [cy]: 'lost' });
    expect(reloaded.game.value.isSeated).toBe(false);
    expect(reloaded.tallies.value).toEqual([]);
  });

  test.each([
    ['teams', [{ name: 'Fox' }, { name: 'Owl' }]],
    ['a guest and the computer', [{ name: 'Grandpa' }, { computer: 'sharp' }]],
  ])('so %s leave none', async (_, players) => {
    const { session, outcomes } = await device();
    begin(session, { cards, players });
    playTurns(session, FIRST_WINS);
    expect([session.game.value.status, await outcomes()]).toEqual(['won', {}]);
  });

  test.each([
    ['a link', {}, 'opened'],
    ['a challenge', { slot: 'challenge/a', attempts: 'one' }, 'started'],
  ])('and never to the ids in %s', async (_, mode, cause) => {
    const { tab, ann, bea, outcomes } = await device();
    const session = await tab.sit(ann, PAIRS, mode);
    const setup = { cards, players: [{ player: ann }, { player: bea }] };
    session.open({ format: 1, game: 'pairs', setup, moves: [] }, cause);
    await tab.flush();
    const reloaded = await tab.sit(ann, PAIRS, mode);
    playTurns(reloaded, FIRST_WINS);
    expect([reloaded.game.value.status, await outcomes()]).toEqual(['won', {}]);
  });

  test('and whoever opens a game against the computer takes its one seat', async () => {
    const { ann, bea, session, outcomes } = await device();
    const setup = { cards, players: [{ player: bea }, { computer: 'perfect' }] };
    session.open({ format: 1, game: 'pairs', setup, moves: [] });
    playTurns(session, FIRST_WINS);
    expect(await outcomes()).toEqual({ [ann]: 'won' });
  });
});

test('a save holds no player’s id, and the next game seats the same people', async () => {
  const { ann, session } = await device();
  const players = [{ name: 'Ann', player: ann, handicap: true }, { computer: 'forgetful' }];
  begin(session, { cards, players });
  expect(JSON.stringify(session.toSave())).not.toContain(ann);
  expect(session.toSave().setup.players).toEqual([{ name: 'Ann', handicap: true }, players[1]]);
  expect(session.seatedSetup.players).toEqual(players);
});

test('a draw is a draw for both, and no win', async () => {
  const { ann, bea, session, outcomes } = await device();
  begin(session, { cards, players: [{ player: ann }, { player: bea }] });
  playTurns(session, DRAW);
  expect(await outcomes()).toEqual({ [ann]: 'drawn', [bea]: 'drawn' });
  expect(session.game.value.status).toBe('drawn');
  expect(session.tallies.value).toMatchObject([{ played: 1, wins: 0 }]);
});

test('a draw is a draw for someone who only watches', async () => {
  const { session } = await device();
  begin(session, { cards, players: [{ name: 'Fox' }, { name: 'Owl' }] });
  playTurns(session, DRAW);
  expect(session.game.value.status).toBe('drawn');
});

test.each([{}, { attempts: 'free' }])(
  'an ending that is undone and reached again counts once, in the mode %j',
  async (mode) => {
    const { tab, ann } = await device();
    const sit = () => tab.sit(ann, { countsUnfinished: () => true }, mode);
    const session = await sit();
    begin(session, { goal: 3 });
    playAll(session, '111');
    const once = session.tallies.value;
    session.undo();
    await tab.flush();
    const reloaded = await sit();
    playAll(reloaded, '1');
    expect(reloaded.game.value.status).toBe('won');
    reloaded.undo();
    begin(reloaded, { goal: 3 });
    expect((await tab.stored()).results).toHaveLength(1);
    expect(reloaded.tallies.value).toEqual(once);
  },
);

test('the score reached before the first help stays on show, through an undo and a reload', async () => {
  const { tab, ann } = await device();
  const summarise = ({ steps }) => ({ variant: 'any', measure: steps, best: 'highest' });
  const sit = () => tab.sit(ann, { rules: { ...race, summarise } });
  const session = await sit();
  begin(session, { goal: 9 });
  playAll(session, '111');
  session.markHelped();
  session.undo();
  await tab.flush();
  expect((await sit()).game.value).toMatchObject({ counts: false, unhelpedMeasure: 3 });
});

describe('the coach’s moves', () => {
  test('are still known after a reload, unless the player undid them and moved', async () => {
    const { tab, ann } = await device();
    const session = await tab.sit(ann);
    begin(session, { goal: 20 });
    for (const by of [undefined, 'coach', 'coach', undefined, 'coach']) session.play('1', by);
    await tab.flush();
    const reloaded = await tab.sit(ann);
    expect(reloaded.toStored().coached.join(' ')).toBe('1,3 4,5');
    for (let count = 0; count < 3; count++) reloaded.undo();
    playAll(reloaded, '222');
    expect(reloaded.toStored().coached).toEqual([[1, 2]]);
  });

  test('earn the player nothing, if there were no others', async () => {
    const { tab, ann, outcomes } = await device();
    const session = await tab.sit(ann);
    begin(session, { goal: 4 });
    for (const move of '22') session.play(move, 'coach');
    expect([session.game.value.status, await outcomes()]).toEqual(['won', {}]);
  });

  test('take one stretch, however many come in a row', () => {
    let coached = [];
    for (let index = 5; index < 1000; index++) coached = withMove(coached, index, true);
    expect(coached).toEqual([[5, 1000]]);
    expect([4, 5, 999, 1000].filter((index) => isCoached(coached, index))).toEqual([5, 999]);
  });
});
