// Opens the room that release 0.1.0 recorded: see e2e/fixtures/format-2/full/README.md.
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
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
import { newId } from '../platform/chance.ts';
import { refOf } from './heads.ts';
import { encrypt, makeIdentity, seal } from './seal.ts';

const CODE = 'NFKR-QGCZ-957E';
const KINDS = ['maker', 'member', 'dailies', 'set', 'table', 'race', 'moves'];

const scene = new Scene();
beforeEach(() => scene.broker.fail());

const released = (name) => readFileSync(`e2e/fixtures/format-2/full/${name}`);
const recorded = JSON.parse(released('relay.json').toString());

/** Reads a value as Playwright records it. */
function decoded(value) {
  if (value?.ta) return new Uint8Array(Buffer.from(value.ta.b, 'base64'));
  if (value?.v) return value.v === 'null' ? null : undefined;
  if (!Array.isArray(value)) return value;
  const [kind, ...parts] = value.map(decoded);
  if (kind === 'a') return parts;
  return Object.fromEntries(parts.flatMap((key, at) => (at % 2 ? [] : [[key, parts[at + 1]]])));
}

/** A device with the database, of version 1, that `host` or `guest` had. */
async function releasedDevice(who) {
  const { indexedDB } = JSON.parse(gunzipSync(released(`${who}.json.gz`)).toString());
  const { stores } = indexedDB.find(({ name }) => name === 'parlour-rooms');
  const database = await openDB(newId(), 1, {
    upgrade(created) {
      for (const { name, keyPath, records } of stores) {
        const store = created.createObjectStore(name, { keyPath });
        for (const { key, value, valueEncoded } of records) {
          void store.put(value ?? decoded(valueEncoded), key);
        }
      }
    },
  });
  database.close();
  return scene.device(database.name);
}

async function fillRelay(member) {
  const raw = await scene.rawClient(member, CODE);
  for (const { topic, payload } of recorded) {
    await raw.send(topic, Buffer.from(payload, 'base64'), true);
  }
  return raw;
}

function everything(room) {
  const entries = KINDS.flatMap((kind) => room.read(kind, v.unknown()));
  return Object.fromEntries(entries.map(({ device, name, value }) => [`${device}/${name}`, value]));
}

async function newcomer(member) {
  const room = await (await scene.device()).open(CODE, member);
  await until(() => room.caughtUp.value);
  return room;
}

test('a released room is whole for a newcomer, before and after each device is updated', async () => {
  const [ana, ben] = [await releasedDevice('host'), await releasedDevice('guest')];
  await fillRelay(ana);
  const first = await newcomer(ana);
  const whole = everything(first);
  const [{ name: set }] = first.read('set', v.unknown());
  const file = await fileOf(first, set);
  expect(Object.keys(whole)).toHaveLength(12);
  expect(first.maker.value).toEqual({ id: ana.storage.identity.id, purpose: 'family' });

  for (const device of [ana, ben]) {
    const room = await device.open(CODE);
    expect(everything(room)).toEqual(whole);
    await until(() => room.kept.value);
    await eventually(() =>
      room.replica.device.olderEntries(room.topics.olderEntry(room.device, '').slice(0, -20)),
    ).toEqual([]);
    await settled(room);
    const later = await newcomer(ana);
    for (const reader of [first, later]) expect(everything(reader)).toEqual(whole);
    expect((await fileOf(later, set)).equals(file)).toBe(true);
  }
  for (const level of ['entry', 'file'])
    expect((await scene.retained(ana, CODE, level)).size).toBe(0);
});

test('a released device fills an empty relay, and is not charged for format 2 again', async () => {
  const ana = await releasedDevice('host');
  const hers = await ana.open(CODE);
  await settled(hers);
  const his = await newcomer(ana);
  expect(Object.keys(everything(his))).toHaveLength(8);
  const [set] = his.read('set', v.unknown());
  expect(await fileOf(his, set.name)).toHaveLength(set.file.bytes);
  hers.close();
  await fillRelay(ana);
  const reloaded = await ana.open(CODE);
  const topics = [];
  reloaded.connection.client.on('message', (topic) => topics.push(topic));
  await settled(reloaded);
  expect(topics.filter((topic) => topic.includes('/entry/'))).toEqual([]);
  expect(Object.keys(everything(reloaded))).toHaveLength(12);
});

/** A device of format 2 that is connected. */
async function running(member, room, author = makeIdentity()) {
  const raw = await scene.rawClient(member, room.code);
  const { topics, send } = raw;
  const here = topics.here(author.id, 'connection');
  const greet = () => send(here, seal(topics.key, author, here, {}));
  async function put(name, value, version, bytes?) {
    const [topic, file] = [topics.olderEntry(author.id, name), bytes && refOf(bytes)];
    for (let index = 0; index * 192 * 1024 < (bytes?.length ?? 0); index++) {
      const piece = bytes.subarray(index * 192 * 1024, (index + 1) * 192 * 1024);
      const sealed = encrypt(topics.key, `${file.digest}/${index}`, piece);
      await send(`${topic.replace('/entry/', '/file/')}/${index}`, sealed, true);
    }
    const sealed = seal(topics.key, author, topic, {
      name,
      version,
      at: Date.now() + version,
      value,
      file,
    });
    const again = () => send(topic, sealed, true);
    await again();
    return again;
  }
  return { ...raw, greet, put, id: author.id };
}

test('a device of format 2 that is still running is read, with its file, and asked to update', async () => {
  const { ana, hers } = await scene.pair();
  hers.close();
  const room = await ana.open(hers.code);
  await settled(room);
  const old = await running(ana, room);
  const asked = new Promise((heard) => old.client.on('message', (_, bytes) => heard([...bytes])));
  await old.client.subscribeAsync(`${old.topics.root}entry/#`);
  await old.greet();
  expect(await asked).toEqual([2]);
  const file = randomFile(250_000);
  const repeatFirst = await old.put('note', 'first', 1);
  await old.put('note', 'second', 2, file);
  await repeatFirst();
  await sees(room, 'second');
  expect((await fileOf(room, 'note')).equals(file)).toBe(true);
  expect([notes(room), room.present.value.has(old.id)]).toEqual([['second'], true]);
  await old.put('note', undefined, 3);
  await sees(room);
});

test('what a running device of format 2 sends again is not cleared again and again', async () => {
  const { ana, hers } = await scene.host('homework');
  const old = await running(ana, hers);
  const sendAgain = await old.put('note', 'handed in', 1);
  await sees(hers, 'handed in');
  hers.erase(hers.read('note', v.string())[0]);
  await settled(hers);
  await sendAgain();
  await old.put('note/later', 'later', 1);
  await until(() => notes(hers).includes('later'));
  expect(notes(hers)).toEqual(['later']);
});

test('a move made in a tab of format 2 on the same device goes into the head', async () => {
  const { ana, hers, his } = await scene.pair('homework');
  const oldTab = await running(ana, hers, ana.storage.identity);
  await oldTab.put('note', 'first', 1);
  await Promise.all([sees(hers, 'first'), settled(hers)]);
  await eventually(async () => (await scene.retained(ana, hers.code, 'entry')).size).toBe(0);
  await settled(hers);
  await oldTab.put('note', 'second', 1000);
  await sees(his, 'second');
});
