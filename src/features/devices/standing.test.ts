import { signal } from '@preact/signals';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { deviceRows, standingOf } from './standing.ts';

const SETTLED = {
  ...{ status: 'online', caughtUp: true, refusal: undefined, setAside: undefined },
  ...{ isSent: true, hasAll: true, problem: undefined, isFull: false, isRefused: false },
  ...{ pagesDue: [], taken: new Set(), held: [], coming: [], lacking: [] },
  ...{ onlyHere: { pastLimit: [] }, record: { removing: [] } },
  present: new Set(['a', 'b'].map((letter) => letter.repeat(64))),
};

const idOf = (letter) => letter.repeat(64);

/** The facts of a link, which is its own room, taker, giver and media. */
function linkWith(facts = {}, listed = [], upToDate = []) {
  const signals = Object.entries({ ...SETTLED, ...facts }).map(([name, is]) => [name, signal(is)]);
  const link = {
    ...Object.fromEntries(signals),
    device: idOf('c'),
    read: (name, schema) =>
      name === 'device' ? listed.map((one) => ({ value: v.parse(schema, one) })) : [],
    isUpToDate: (device) => upToDate.includes(device),
  };
  return Object.assign(link, { room: link, taker: link, giver: link, media: link });
}

test.each([
  ['upToDate', {}],
  ['connecting', { caughtUp: false }],
  ['sending', { isSent: false }],
  ['sending', { hasAll: false, isSent: false }],
  ['fetching', { hasAll: false, isSent: false, pagesDue: [1] }],
  ['fetching', { hasAll: false }],
  ['fetching', { isSent: false, record: { removing: [], isJoining: true } }],
  ['onlyHere', { status: 'offline', record: { removing: ['lost'] } }],
  ['offline', { status: 'offline', caughtUp: false }],
  ['onlyHere', { status: 'offline', caughtUp: false, isSent: false }],
  ['full', { isFull: true, isSent: false }],
  ['partly', { onlyHere: { pastLimit: ['photo'] } }],
  ['lacking', { lacking: ['photo'] }],
  ['newer', { problem: 'newer', hasAll: false }],
  ['noRoom', { problem: 'noRoom', hasAll: false }],
  ['noRoom', { isRefused: true, hasAll: false }],
])('one link of two decides that things stand at %s', (name, facts) => {
  expect(standingOf([linkWith(), linkWith(facts)]).code).toBe(`link.standing.${name}`);
});

test('a refusal is named in place of being offline, and fetching counts every link', () => {
  const refusal = { code: 'relay.problem.relay' };
  expect(standingOf([linkWith({ refusal, status: 'offline' })])).toMatchObject(refusal);
  const fetching = linkWith({ hasAll: false, pagesDue: [1], coming: [1, 2] });
  expect(standingOf([fetching, linkWith({ held: ['photo'] })]).fraction).toBe(1 / 4);
});

test('a device that shares two players is listed once, and is as old as the older of them', () => {
  const device = (letter, upToDateAt) => ({ id: idOf(letter), name: letter, turn: 1, upToDateAt });
  const ana = linkWith(
    {},
    [device('a', 50), device('b', 9), device('c'), device('e', 7)],
    [...'abe'].map(idOf),
  );
  const ben = linkWith({ record: { removing: [idOf('d')] } }, [device('a', 20), device('d')]);
  expect(deviceRows([ana, ben])).toMatchObject([
    { name: 'c', isOwn: true },
    { name: 'a', upToDate: 20, links: { length: 2 }, isBeingRemoved: false },
    { name: 'b', upToDate: 'now', links: { length: 1 } },
    { name: 'd', upToDate: undefined, isBeingRemoved: true },
    { name: 'e', upToDate: 7 },
  ]);
});
