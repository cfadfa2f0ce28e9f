import * as v from 'valibot';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startBuiltIn } from '../../../scripts/relays/brokers.ts';
import { TestDevice, until } from '../../../scripts/relays/devices.ts';
import '../../data/players.ts';
import { makeLinkKey } from '../../relay/code.ts';
import { changeKey, devicesIn, list } from '../../relay/link/devices.ts';
import { guessDeviceName } from './device-name.ts';
import { askToLink, guestStage, hostStage, leaveIntroduction } from './introduction.ts';
import { numberFor, sayYes } from './introduction.ts';
import { findingIn, troubleIn } from './standing.ts';

let broker;
const devices = [];
beforeAll(async () => void (broker = await startBuiltIn()));
afterEach(() => devices.splice(0).forEach((device) => device.close()));
afterAll(() => broker.stop());

async function newDevice() {
  devices.push(await TestDevice.on(broker.url));
  return devices.at(-1);
}

/** A first device that shows a code for two players. */
async function introduction() {
  const device = await newDevice();
  const room = await device.make('link');
  const links = [await device.open(makeLinkKey()), await device.open(makeLinkKey())];
  await until(() => [room, ...links].every((one) => one.caughtUp.value && one.delivered.value));
  const stage = () => hostStage(room, device.storage.identity, links);
  async function guest(name) {
    const own = await newDevice();
    const opened = await own.open(room.code, device);
    await until(() => opened.caughtUp.value);
    if (name) askToLink(opened, name);
    const at = () => guestStage(opened, own.storage.identity);
    return { device: own, room: opened, stage: at, asker: { id: opened.device, name } };
  }
  return { room, links, stage, guest };
}

const reaches = (side, at) => until(() => side.stage().at === at);

test('only the device that was answered gets the keys, and is linked once it has used them all', async () => {
  const host = await introduction();
  const [laptop, onlooker] = [await host.guest('Ana’s laptop'), await host.guest()];
  await reaches(host, 'asked');
  expect(host.stage().asker).toEqual(laptop.asker);
  expect(laptop.stage()).toEqual({ at: 'asking', host: host.room.device });

  sayYes(host.room, laptop.asker, host.links);
  sayYes(host.room, laptop.asker, host.links);
  await Promise.all([reaches(laptop, 'answered'), reaches(onlooker, 'ended')]);
  const keys = host.links.map(({ code }) => code);
  expect(laptop.stage().keys).toEqual(keys);
  expect(devicesIn(host.links[0])).toEqual([{ ...laptop.asker, turn: 1 }]);
  const seen = ['maker', 'asking', 'answer'].flatMap((name) => onlooker.room.read(name, v.any()));
  expect(seen).toHaveLength(3);
  for (const secret of ['laptop', ...keys]) expect(JSON.stringify(seen)).not.toContain(secret);

  for (const [index, key] of keys.entries()) {
    expect(host.stage().at).toBe('answered');
    list(await laptop.device.open(key), { ...laptop.asker, turn: 2 });
    await until(() => devicesIn(host.links[index])[0].turn === 2);
  }
  expect(host.stage().at).toBe('linked');

  leaveIntroduction(host.room);
  await reaches(laptop, 'ended');
  leaveIntroduction(laptop.room);
  await until(() => host.room.delivered.value && laptop.room.delivered.value);
  const late = await host.guest();
  expect([late.stage(), late.room.devices.value]).toEqual([{ at: 'ended' }, []]);
});

test('a yes counts for nothing once a second device has asked', async () => {
  const host = await introduction();
  const [first, second] = [await host.guest('First'), await host.guest('Second')];
  await Promise.all([host, first, second].map((side) => reaches(side, 'crowded')));
  sayYes(host.room, first.asker, host.links);
  expect(host.room.read('answer', v.unknown())).toEqual([]);
  expect(devicesIn(host.links[0])).toEqual([]);
  const numbers = [first, second].map(({ room }) => numberFor(host.room.device, room.device));
  expect(numbers[0]).toMatch(/^\d{3} \d{3}$/);
  expect(numberFor('host', 'first')).not.toBe(numberFor('host', 'second'));
});

test('a device that is cut off gets its answer later, and one that gives up stays listed', async () => {
  const host = await introduction();
  const laptop = await host.guest('Laptop');
  await reaches(host, 'asked');
  laptop.device.line.cut();
  await until(() => troubleIn(laptop.room));
  expect(laptop.stage().at).toBe('asking');
  sayYes(host.room, laptop.asker, host.links);
  laptop.device.line.mend();
  laptop.room.reconnect();
  await reaches(laptop, 'answered');
  leaveIntroduction(laptop.room);
  await reaches(host, 'left');
  expect(devicesIn(host.links[1]).map(({ name }) => name)).toEqual(['Laptop']);
});

test('a family’s room is left as it is', async () => {
  const device = await newDevice();
  const room = await device.make('family');
  await until(() => room.caughtUp.value && room.delivered.value);
  expect(guestStage(room, device.storage.identity).at).toBe('otherRoom');
  leaveIntroduction(room);
  expect([room.isLeaving.value, room.devices.value]).toEqual([false, [room.device]]);
});

test('a sheet’s key is told apart as forgotten, good or replaced', async () => {
  const key = makeLinkKey();
  const [owner, room] = [await (await newDevice()).open(key), await (await newDevice()).open(key)];
  await until(() => room.caughtUp.value);
  expect(findingIn(room)).toBe('empty');
  owner.put('player', [{ key: ['players', 'ana'], edits: [] }]);
  await until(() => findingIn(room) !== 'empty');
  expect(findingIn(room)).toBe('found');
  changeKey(owner, ['lost']);
  await until(() => findingIn(room) !== 'found');
  expect(findingIn(room)).toBe('replaced');
});

test.each([
  ['(iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1', 5, 'iPhone · Safari'],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15', 5, 'iPad · Safari'],
  ['(Macintosh; Intel Mac OS X 10.15; rv:125.0) Firefox/125.0', 0, 'Mac · Firefox'],
  ['(Linux; Android 10; K) Chrome/124.0.0.0 Mobile Safari/537.36', 5, 'Android · Chrome'],
  ['(Windows NT 10.0) Chrome/124.0.0.0 Safari/537.36 Edg/124.0.0.0', 10, 'Windows · Edge'],
  ['', 0, 'Parlour'],
])('%s with %i touches is called %s', (userAgent, maxTouchPoints, name) => {
  expect(guessDeviceName({ userAgent, maxTouchPoints })).toBe(name);
});
