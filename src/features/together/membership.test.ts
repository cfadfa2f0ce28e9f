// Who is in a room, on devices that run its upkeep as a page does.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startBuiltIn } from '../../../scripts/relays/brokers.ts';
import { sealTextTo } from '../../relay/seal.ts';
import { linkable } from '../backup/linked.test-support.ts';

vi.mock('../../platform/texts.ts', () => ({
  togetherText: (key, { name = '' } = {}) => name || key,
}));
vi.mock('../../platform/navigation.ts', () => ({ navigate: () => undefined, path: signal('') }));
vi.mock('../../platform/title.ts', () => ({ showCall: () => undefined }));
vi.mock('../../play/games.ts', () => ({ HOME_GAMES: [], gameCalled: () => undefined }));
vi.mock('../../play/gentle/level.ts', () => ({}));
vi.mock('../../play/daily/dailies.ts', () => ({ today: signal(''), dailySlot: () => 'daily/' }));
vi.mock('./tidy.ts', () => ({ tidyTables: () => undefined }));
// The slow hash is tested with the codes.
vi.mock('@noble/hashes/scrypt.js', async () => {
  const { sha384 } = await import('@noble/hashes/sha2.js');
  return { scryptAsync: async (code) => sha384(new TextEncoder().encode(code)) };
});

const soon = (look) => expect.poll(look, { timeout: 60_000, interval: 20 });
let broker;
beforeAll(async () => void (broker = await startBuiltIn()));
afterAll(() => broker.stop());

async function member(name) {
  const tab = await linkable(broker.url, name);
  const parts = {
    ...(await import('./members.ts')),
    ...(await import('./membership.ts')),
    ...(await import('./moving.ts')),
    ...(await import('../../play/pins/records.ts')),
  };
  (await import('./upkeep.ts')).keepRooms();
  const code = () => parts.pins.current.value[0]?.route.split('/')[1];
  const room = () => tab.openRooms.value.find((one) => one.code === code());
  return {
    ...{ ...tab, ...parts, code, room },
    people: () =>
      room()
        ? parts
            .peopleOf(room())
            .map((one) => one.name)
            .sort()
            .join()
        : '',
    notes: () =>
      room()
        ?.read('note', v.string())
        .map(({ value }) => value)
        .sort(),
    async join(to) {
      const use = await tab.openRoom(to);
      await soon(() => use.room.caughtUp.value && use.room.maker.value).toBeTruthy();
      parts.joinRoom(use.room);
      await soon(() => use.room.delivered.value && room()).toBeTruthy();
    },
    remove(who) {
      parts.removePerson(
        room(),
        parts.removableIn(room()).find((one) => one.name === who),
      );
    },
  };
}

async function family(...names) {
  const all = [];
  for (const name of names) all.push(await member(name));
  await all[0].makeFamilyRoom();
  await soon(() => all[0].room()?.delivered.value).toBe(true);
  for (const one of all.slice(1)) await one.join(all[0].code());
  for (const one of all) await soon(one.people).toBe(names.join());
  return all;
}

async function secondDeviceOf(first) {
  const second = await member();
  await second.accept(await first.offer());
  await soon(() => second.room()?.devices.value.includes(second.id)).toBe(true);
  return second;
}

test('a seat and the maker’s powers follow a player to a linked device, and to no other', async () => {
  const [ana, ben] = await family('Ana', 'Ben');
  const seat = ana.ownId(ana.room());
  const laptop = await secondDeviceOf(ana);
  await soon(() => ben.actsFor(ben.room(), laptop.id, seat)).toBe(true);
  expect([laptop.isOwn(laptop.room(), seat), laptop.isMaker(laptop.room())]).toEqual([true, true]);
  expect(ben.people()).toBe('Ana,Ben');

  const { keys } = ben.everyMemberOf(ben.room()).find(({ id }) => id === seat);
  const [proof] = ben.room().read(`key/${keys[0]}`, v.string());
  ben.room().put(proof.name, proof.value);
  ben.room().put('member/double', { name: 'Ana', picture: '', joinedAt: 0, keys, person: seat });
  ben.room().put('removed/all', [seat]);
  await soon(() => ana.room().read('removed', v.unknown()).length).toBe(1);
  expect([ana.actsFor(ana.room(), ben.id, seat), ana.isOut(ana.room(), seat)]).toEqual([
    false,
    false,
  ]);
});

test('someone with two devices is out on both, and what was in the room goes with it', async () => {
  const [ana, ben, cy] = await family('Ana', 'Ben', 'Cy');
  const [old, tablet] = [ana.code(), await secondDeviceOf(ben)];
  const laptop = await secondDeviceOf(ana);
  ana.room().put('note', 'from a phone since lost');
  await soon(laptop.notes).toHaveLength(1);
  ana.line.cut();
  laptop.remove('Ben');
  for (const one of [laptop, cy])
    await soon(() => one.code() !== old && one.people()).toBe('Ana,Cy');
  cy.room().put('note', 'after');
  await soon(laptop.notes).toEqual(['after', 'from a phone since lost']);
  for (const one of [ben, tablet]) {
    await soon(() => one.isLeftBehind(one.room(), one.me())).toBe(true);
    expect([one.code(), one.notes()]).toEqual([old, ['from a phone since lost']]);
  }
  const dee = await member('Dee');
  await dee.join(cy.code());
  await soon(dee.notes).toEqual(['after', 'from a phone since lost']);
  await ben.join(cy.code());
  await soon(cy.people).toBe('Ana,Ben,Cy,Dee');
  ben.unpinEarlierCodes(ben.openRooms.value.find(({ code }) => code === cy.code()));
  expect(ben.pins.current.value.map(({ route }) => route)).toEqual([`together/${cy.code()}`]);
});

test('a link to the old code brings back nothing that was taken back since the move', async () => {
  const [ana, ben] = await family('Ana', 'Ben', 'Cy');
  const [old, before] = [ana.code(), ben.room()];
  before.put('note', 'taken back');
  ana.remove('Cy');
  await soon(() => ben.code() !== old && ben.notes()).toEqual(['taken back']);
  ben.room().remove('note');
  await soon(() => before.isLeaving.value && before.isSettled.value).toBe(true);
  await before.forget();
  const { Room } = await import('../../relay/room.ts');
  const again = await Room.open(await ben.thisDevice(), broker.url, old);
  await soon(() => again.caughtUp.value && again.delivered.value).toBe(true);
  await ben.followMove(again);
  expect([again.read('note', v.string()).length, ben.notes()]).toEqual([1, []]);
  again.close();
});

test('nobody is taken to have left while their device is slow to follow a move', async () => {
  const [ana, ben] = await family('Ana', 'Ben', 'Cy');
  const before = ben.room();
  const moveTo = before.moveTo.bind(before);
  let people;
  before.moveTo = async (next, options) => {
    await moveTo(next, options);
    await soon(() => next.caughtUp.value && next.delivered.value).toBe(true);
    await ben.pins.all();
    people ??= ben.peopleOf(next).map(({ name }) => name);
  };
  ana.remove('Cy');
  await soon(() => people).toBeDefined();
  expect(people).toEqual(['Ana', 'Ben']);
});

test('a removal leaves out nobody who has yet to follow a move of format 2', async () => {
  const [ana, ben, cy] = [await member('Ana'), await member('Ben'), await member('Cy')];
  const [{ room: old }, { room: next }] = [
    await ana.makeRoom({ purpose: 'family' }),
    await ana.makeRoom({ purpose: 'family' }),
  ];
  await soon(() => old.delivered.value).toBe(true);
  await cy.join(old.code);
  cy.line.cut();
  await soon(() => ana.membersOf(old).length).toBe(1);
  old.put('moved', Object.fromEntries([ana, cy].map(({ id }) => [id, sealTextTo(id, next.code)])));
  ana.joinRoom(next);
  await ben.join(next.code);
  await soon(ana.people).toBe('Ana,Ben');
  ana.remove('Ben');
  await soon(() => ana.code() !== next.code).toBe(true);
  cy.goOnline();
  await soon(ana.people).toBe('Ana,Cy');
});

test('someone who is away follows two removals, though the relay is wiped meanwhile', async () => {
  const [ana, , , dee] = await family('Ana', 'Ben', 'Cy', 'Dee');
  dee.line.cut();
  dee.room().put('note', 'from the train');
  for (const name of ['Ben', 'Cy']) {
    const code = ana.code();
    ana.remove(name);
    await soon(() => ana.code() !== code && ana.room()?.delivered.value).toBe(true);
  }
  for (const room of ana.openRooms.value) await soon(() => room.isSettled.value).toBe(true);
  await broker.fail();
  dee.goOnline();
  await soon(() => dee.code() === ana.code() && dee.people()).toBe('Ana,Dee');
  await soon(ana.notes).toEqual(['from the train']);
});

test('a removal made offline shows as waiting, and leaves out nobody who joined meanwhile', async () => {
  const [ana, ben] = await family('Ana', 'Ben');
  const [old, cy] = [ana.code(), await member('Cy')];
  ana.line.cut();
  await soon(() => ana.room().status.value).toBe('offline');
  ana.remove('Ben');
  await cy.join(old);
  expect(ana.waitingRemovals(ana.room())).toMatchObject([{ name: 'Ben' }]);
  ana.goOnline();
  await soon(() => cy.code() !== old && cy.people()).toBe('Ana,Cy');
  await soon(() => ana.code() === cy.code() && ana.waitingRemovals(ana.room())).toEqual([]);
  expect(ben.code()).toBe(old);
});

test('two of the maker’s devices that each remove someone end in one room without both', async () => {
  const [ana, ben, cy, dee] = await family('Ana', 'Ben', 'Cy', 'Dee');
  const laptop = await secondDeviceOf(ana);
  await soon(() => ana.makersOf(ana.room()).length).toBe(2);
  ana.remove('Ben');
  laptop.remove('Cy');
  const state = () => [ana, laptop, dee].map((one) => `${one.people()} ${one.code()}`);
  await soon(() => state().every((one) => one === `Ana,Dee ${dee.code()}`)).toBe(true);
  for (const one of [ben, cy]) await soon(() => one.isLeftBehind(one.room(), one.me())).toBe(true);
  await soon(() => [ben.code(), cy.code()].includes(dee.code())).toBe(false);
});

test('leaving on one device takes the person out, though another of theirs never comes back', async () => {
  const [ana, ben] = await family('Ana', 'Ben');
  const tablet = await secondDeviceOf(ben);
  await soon(() => ana.membersOf(ana.room()).length).toBe(3);
  tablet.line.cut();
  ben.leaveRoom(ben.room());
  await soon(ana.people).toBe('Ana');
  await ben.join(ana.code());
  await soon(ana.people).toBe('Ana,Ben');
});
