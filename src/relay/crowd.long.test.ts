import { expect, test, vi } from 'vitest';
import { until } from '../../scripts/relays/devices.ts';
import { eventually, notes, Scene, settled } from '../../scripts/relays/scene.ts';
import { RELAY_LIMITS } from '../engine/relay.ts';

// One process plays every device, so each signature is checked once for them all.
vi.mock('@noble/curves/ed25519.js', async (original) => {
  const curves = await original();
  const checked = new Map();
  function verify(...parts) {
    const key = Buffer.concat(parts).toString('latin1');
    if (!checked.has(key)) checked.set(key, curves.ed25519.verify(...parts));
    return checked.get(key);
  }
  return { ...curves, ed25519: { ...curves.ed25519, verify } };
});

const scene = new Scene();
const FULL = RELAY_LIMITS.roomDevices;

/** Counts what these rooms publish, by the kind of topic. */
function countPublished(room, counts) {
  const publish = room.connection.publish.bind(room.connection);
  room.connection.publish = (topic, ...rest) => {
    const [kind, , note] = room.topics.levelsOf(topic);
    const name = kind === 'state' ? note : kind;
    counts[name] = (counts[name] ?? 0) + 1;
    return publish(topic, ...rest);
  };
}

test('150 devices see each other, the next is refused, and a wiped relay is filled calmly', async () => {
  const { ana, hers } = await scene.host();
  const [rooms, counts] = [[hers], {}];
  hers.put('note', 'host');
  while (rooms.length < FULL) {
    const room = await (await scene.device()).open(hers.code, ana);
    room.setHidden(true);
    countPublished(room, counts);
    room.put('note', `guest ${rooms.push(room)}`);
  }
  for (const room of rooms) await until(() => room.devices.value.length === FULL);
  for (const room of rooms) room.setHidden(false);
  for (const room of rooms) {
    await until(() => room.present.value.size === FULL);
  }
  expect(rooms.map((room) => notes(room).length)).toEqual(Array(FULL).fill(FULL));
  // A storm would be one message from each device for each other.
  expect(counts.head + counts.here).toBeLessThan(FULL ** 2 / 4);

  const late = await (await scene.device()).open(hers.code, ana);
  await until(() => late.refusal.value);
  expect(late.refusal.value).toEqual({
    code: 'relay.problem.roomDevices',
    values: expect.objectContaining({ devices: FULL }),
  });
  for (const room of rooms.splice(FULL / 5)) room.close();
  await until(() => late.caughtUp.value && !late.refusal.value);
  late.close();

  await scene.broker.fail();
  await eventually(async () => {
    const topics = [...(await scene.retained(ana, hers.code, 'state')).keys()];
    return new Set(topics.map((topic) => topic.split('/').at(-2))).size;
  }).toBe(FULL);
  await settled(...rooms);
  expect(counts.copy).toBeLessThan((FULL * rooms.length) / 4);
});
