// Files named *.rooms.test.ts also run on Mosquitto and NATS: `npm run test:long`.
import { describe, expect, test } from 'vitest';
import { BROKERS } from '../../scripts/relays/brokers.ts';
import { until } from '../../scripts/relays/devices.ts';
import {
  eventually,
  fileOf,
  notes,
  randomFile,
  Scene,
  sees,
  settled,
} from '../../scripts/relays/scene.ts';

describe.each(BROKERS)('a room on the $name relay', ({ start }) => {
  const scene = new Scene(start);
  const count = async (...where) => (await scene.retained(...where)).size;

  test('members see each other’s entries, who is here, and who made the room', async () => {
    const { ben, hers, his } = await scene.pair();
    his.put('maker', { salt: 'mine', purpose: 'class' });
    his.put('note/1', 'hello');
    hers.put('note/1', 'hi');
    await Promise.all([sees(hers, 'hello', 'hi'), sees(his, 'hello', 'hi')]);
    expect(hers.maker.value).toEqual({ id: hers.device, purpose: 'family' });
    his.remove('note/1');
    await sees(hers, 'hi');
    ben.line.cut();
    await until(() => hers.present.value.size === 1);
    expect([...hers.present.value]).toEqual([hers.device]);
  });

  test('an echo comes after all retained messages, and a cleared topic brings none', async () => {
    const { ana, hers } = await scene.host();
    const { send, topics } = await scene.rawClient(ana, hers.code);
    const names = Array.from({ length: 24 }, (_, index) => `${topics.root}piece/many/${index}`);
    for (const name of names) await send(name, randomFile(200), true);
    // A cluster's other nodes learn of a retained message a moment after it is acknowledged.
    await eventually(() => count(ana, hers.code, 'piece')).toBe(24);
    for (let reader = 0; reader < 3; reader++)
      expect(await count(ana, hers.code, 'piece')).toBe(24);
    for (const name of names.slice(4)) await send(name, new Uint8Array(), true);
    await eventually(() => count(ana, hers.code, 'piece')).toBe(4);
  });

  test('a newcomer is caught up only once it has every page', async () => {
    const { ana, hers } = await scene.host();
    for (let index = 0; index < 400; index++) hers.put(`note/${index}`, randomFile(40).join());
    await settled(hers);
    await eventually(() => count(ana, hers.code, 'state')).toBe(1);
    const his = await (await scene.device()).open(hers.code, ana);
    await until(() => his.caughtUp.value);
    expect(notes(his)).toHaveLength(400);
  });

  test('a file travels in pieces, through a cut, and is cleared with its entry', async () => {
    const { ana, ben, hers, his } = await scene.pair();
    const file = randomFile(34_000);
    hers.put('note', 'photos', { file });
    await sees(his, 'photos');
    ben.line.cut();
    const arriving = fileOf(his, 'note');
    ben.line.mend();
    expect((await arriving).equals(file)).toBe(true);
    await eventually(() => count(ana, hers.code, 'piece')).toBe(2);
    hers.remove('note');
    await eventually(() => count(ana, hers.code, 'piece')).toBe(0);
  });

  test('a missing piece is sent again, though holder and asker are never there together', async () => {
    const { ana, ben, hers, his } = await scene.pair();
    const file = randomFile(34_000);
    hers.put('note', 'photos', { file });
    await settled(hers);
    hers.close();
    await eventually(() => count(ana, hers.code, 'piece')).toBe(2);
    const [, lost] = [...(await scene.retained(ana, hers.code, 'piece')).keys()].sort();
    await (await scene.rawClient(ana, hers.code)).send(lost, new Uint8Array(), true);
    await eventually(() => count(ana, hers.code, 'piece')).toBe(1);
    const hasWant = async () =>
      [...(await scene.retained(ana, hers.code, 'state')).keys()].some((one) => /want$/.test(one));
    const asking = fileOf(his, 'note').catch(() => 'closed');
    await eventually(hasWant).toBe(true);
    his.close();
    expect(await asking).toBe('closed');

    const published = await scene.watch(ana, hers.code);
    const holder = await ana.open(hers.code);
    await eventually(hasWant).toBe(false);
    holder.close();
    expect((await published()).filter((topic) => topic.includes('/piece/'))).toEqual([lost]);
    expect((await fileOf(await ben.open(hers.code), 'note')).equals(file)).toBe(true);
  });

  test('after the relay fails, a newcomer gets everything, even from one who never returns', async () => {
    const { ana, hers, his } = await scene.pair();
    for (let index = 0; index < 300; index++) hers.put(`old/${index}`, randomFile(8).join());
    hers.put('note', 'before');
    his.put('photo', 'his', { file: Uint8Array.of(1, 2, 3) });
    await Promise.all([sees(his, 'before'), settled(hers, his)]);
    hers.close();
    await scene.broker.fail();
    his.put('note', 'during');
    const newcomer = await (await scene.device()).open(hers.code, ana);
    await sees(newcomer, 'before', 'during');
    expect(newcomer.stampOf(hers.device)).toBe(his.stampOf(hers.device));
    expect(newcomer.maker.value.id).toBe(hers.device);
    expect([...(await fileOf(newcomer, 'photo'))]).toEqual([1, 2, 3]);
  });
});
