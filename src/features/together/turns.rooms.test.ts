import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BROKERS } from '../../../scripts/relays/brokers.ts';
import { TestDevice, until } from '../../../scripts/relays/devices.ts';
import { randomFor } from '../../engine/random.ts';
import { unwrap } from '../../engine/result.ts';
import { rules } from '../../games/pairs/rules.ts';
import { readTurns, sendMove } from './turns.ts';

/** `PARLOUR_GAMES=200 npx vitest run turns.rooms` is the long run. */
const GAMES = Number(process.env.PARLOUR_GAMES ?? 4);
const ROOMS = Math.min(10, Math.ceil(GAMES / 2));

function gameOf(id, rooms, faces) {
  const setup = unwrap(rules.parseSetup({ cards: faces, players: rooms.map(() => ({})) }));
  const devices = rooms.map(({ device }) => [device]);
  return { id, rules, setup, seats: devices.map(() => ({})), devices: () => devices };
}

describe.each(BROKERS)('taking turns on the $name relay', ({ start }) => {
  let broker;
  const devices = [];
  beforeAll(async () => void (broker = await start()));
  afterEach(() => devices.splice(0).forEach((device) => device.close()));
  afterAll(() => broker.stop());

  async function family(count) {
    const members = await Promise.all(
      Array.from({ length: count }, () => TestDevice.on(broker.url)),
    );
    devices.push(...members);
    const rooms = [await members[0].make()];
    for (const member of members.slice(1)) rooms.push(await member.open(rooms[0].code, members[0]));
    return { members, rooms };
  }

  test('a move out of turn, illegal or made elsewhere is set aside', async () => {
    const { rooms } = await family(3);
    const [ana, ben, onlooker] = rooms;
    const game = gameOf('g', [ana, ben], ['fox', 'owl', 'fox', 'owl']);
    const play = (room, move) => sendMove(room, 'g', readTurns(room, game), move);
    async function allShow(...moves) {
      for (const room of rooms) {
        await until(() => readTurns(room, game).log.moves.length >= moves.length);
        expect(readTurns(room, game).log.moves).toEqual(moves);
      }
    }
    play(ben, 'pick 2');
    play(onlooker, 'pick 3');
    await until(() => ben.delivered.value && onlooker.delivered.value);
    for (const move of ['pick 9', 'fly away', 'pick 0', 'pick 1']) play(ana, move);
    await allShow('pick 0', 'pick 1');
    // Ana has gone with her cards up. Ben's early move does not count now that it is his turn.
    play(ben, 'continue');
    play(ben, 'pick 3');
    await allShow('pick 0', 'pick 1', 'continue', 'pick 3');
  });

  /** Plays to the end with cuts and reloads. Gives every log that the relay had acknowledged. */
  async function playThrough(game, { members, rooms }, random, midGame) {
    const acknowledged = [];
    const logOf = (seat) => readTurns(rooms[seat], game).log;
    for (let count = 0, seat = 0; logOf(seat).status === 'playing'; count++) {
      const [victim, trouble] = [random.below(rooms.length), random.below(12)];
      const { line } = members[victim];
      if (trouble === 0) {
        line.cut();
        setTimeout(() => (line.mend(), rooms[victim].reconnect()), random.below(150));
      } else if (trouble === 1) {
        // A tab that is closed stores nothing later, as one that goes on in this process would.
        await until(() => rooms[victim].kept.value);
        // A real reload ends the tab's writes. Here they would go on behind the new tab.
        await until(() => rooms[victim].kept.value);
        rooms[victim].close();
        rooms[victim] = await members[victim].open(rooms[victim].code);
      }
      if (count === 4) await midGame();
      const { length } = logOf(seat).moves;
      seat = logOf(seat).turn;
      const room = rooms[seat];
      await until(() => logOf(seat).moves.length >= length);
      const turns = readTurns(room, game);
      const { log } = turns;
      if (log.status !== 'playing' || log.turn !== seat) continue;
      const moves = ['continue', ...game.setup.cards.map((_, place) => `pick ${place}`)];
      const move = random.pick(moves.filter((each) => log.allows(each)));
      sendMove(room, game.id, turns, move);
      void until(() => room.delivered.value).then(() => acknowledged.push([...log.moves, move]));
      await sleep(random.below(4));
    }
    return acknowledged;
  }

  test(
    `${GAMES} seeded games with cuts and a failed relay lose no acknowledged move`,
    async () => {
      let checked = 0;
      async function playIn(lane) {
        const group = await family(2 + (lane % 3));
        for (let number = lane; number < GAMES; number += ROOMS) {
          const random = randomFor('cuts', number);
          const faces = random.shuffled(['fox', 'owl', 'frog', 'fox', 'owl', 'frog']);
          const game = gameOf(`game${number}`, group.rooms, faces);
          const midGame = () => number % 50 === 0 && broker.fail();
          const acknowledged = await playThrough(game, group, random, midGame);
          const logs = () => group.rooms.map((room) => readTurns(room, game).log);
          await until(() => logs().every(({ status }) => status !== 'playing'));
          await until(() => group.rooms.every((room) => room.delivered.value));
          const [{ moves }, ...others] = logs();
          for (const other of others) expect(other.moves).toEqual(moves);
          checked += acknowledged.length;
          for (const log of acknowledged) expect(moves.slice(0, log.length)).toEqual(log);
        }
      }
      await Promise.all(Array.from({ length: ROOMS }, (_, lane) => playIn(lane)));
      expect(checked).toBeGreaterThan(GAMES);
    },
    120_000 + GAMES * 10_000,
  );
});
