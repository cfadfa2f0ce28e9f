// How everything goes from one device to another: the change feed and backups.
import type { Change } from '../../src/data/feed.ts';
import type { StoredRecord } from '../../src/data/stored-record.ts';
import { unwrap } from '../../src/engine/result.ts';
import { partOf, type Holdings, type Part } from '../holdings.ts';
import type { Action, Deed, Parcel, Turn } from '../step.ts';
import type { Device, Tab } from '../world.ts';

const NONE = new Set<number>();

function parcelOf(from: Device, contents: Parcel['contents'], owner?: string): Parcel {
  const { things, idOf } = from.holdings;
  const isIn = (id: string): boolean => owner === undefined || idOf(id) === idOf(owner);
  return {
    ...{ contents, owner, base: NONE, seen: owner ? NONE : from.seen, skipped: from.skipped },
    things: things.filter((thing) => isIn(thing.owner)),
  };
}

async function gather<T>(all: AsyncIterable<T>): Promise<T[]> {
  const gathered: T[] = [];
  for await (const one of all) gathered.push(one);
  return gathered;
}

function recordsIn(changes: readonly Change[]): (StoredRecord & { cursor?: number })[] {
  return changes.flatMap((change) => (change instanceof Uint8Array ? [] : change));
}

async function takeChanges({ app, random }: Turn, takes: Parcel): Promise<Deed> {
  const { isStored, written } = await app.apply(random.shuffled(takes.contents as Change[]));
  return isStored ? { takes, written: written.map(({ after }) => after) } : { isRefused: true };
}

/** Takes what has changed on a device since this one last did so. */
export async function followFeed(turn: Turn, from: Device): Promise<Deed> {
  const { device, world } = turn;
  const { cursor, seen: base } = device.followed.get(from) ?? { cursor: 0, seen: NONE };
  const changes = await gather((from.tabs[0] as Tab).app.changesSince(cursor));
  const parcel = { ...parcelOf(from, changes), base };
  world.parcels.push(parcel);
  const deed = await takeChanges(turn, parcel);
  const last = recordsIn(changes).at(-1)?.cursor ?? cursor;
  if (deed.takes) device.followed.set(from, { cursor: last, seen: from.seen });
  return deed;
}

/** Unpacked, which a restore also takes, since Node's gzip streams are slow. */
async function backUp({ world }: Turn, from: Device, owner?: string): Promise<Parcel> {
  const { app } = from.tabs[0] as Tab;
  const text = await gather(app.backupText(app.backupEntries(await app.readableDatabase(), owner)));
  const parcel = parcelOf(from, new Blob(text), owner);
  world.parcels.push(parcel);
  return parcel;
}

/** Whether each player, set, level and class that a restore takes away was named in its preview. */
function wasForetold(before: Holdings, after: Holdings, foretold: readonly Part[]): boolean {
  return before.rows
    .filter(({ store }) => ['players', 'sets', 'klotski-levels', 'classes'].includes(store))
    .filter((row) => row.state === 'shown' && after.find(row)?.state !== 'shown')
    .every(({ owner, name }) =>
      foretold.some(
        (one) =>
          after.idOf(one.owner) === after.idOf(owner) && [name, 'players'].includes(one.name),
      ),
    );
}

/** With `isAsProposed` it changes nothing in the preview. */
async function restoreBackup(turn: Turn, takes: Parcel, isAsProposed = false): Promise<Deed> {
  const { app, device, random } = turn;
  const backup = unwrap(await app.openBackup(takes.contents as Blob));
  const { here, contested, ...proposal } = await app.propose(backup.records);
  const matches = proposal.matches.map((match) =>
    match.basis === 'choice' && !isAsProposed
      ? { ...match, joins: random.pick([match.joins, undefined, ...here]) }
      : match,
  );
  const keeps = isAsProposed || random.below(2) ? contested.map(({ key }) => key) : [];
  const [before, restored] = [device.holdings, await app.restore(backup, { matches, keeps })];
  if (!restored.ok) return { isRefused: true };
  const joins = matches.flatMap(({ arriving, joins: one, basis }) =>
    one && basis !== 'same' ? [[arriving.id, one.id] as const] : [],
  );
  const foretold = contested.map(({ key }) => partOf(key));
  const shows = { to: takes.owner ?? '', owners: backup.records.map(({ key }) => key[1]) };
  return {
    ...{ takes, restores: keeps.map(partOf) },
    ...(joins.length > 0 && { joins }),
    ...(takes.owner !== undefined && { shows }),
    claims: (after) => ({
      'nothing in it is damaged': backup.damaged === 0,
      'the preview named all that goes': wasForetold(before, after, foretold),
      'it added nothing': restored.value > 0 || after.things.length === before.things.length,
    }),
  };
}

function another({ world, device, random }: Turn): Device {
  return random.pick(world.devices.filter((one) => one !== device));
}

function someone({ random }: Turn, { holdings }: Device): string {
  const players = holdings.rows.filter(
    ({ name, state }) => name === 'players' && state === 'shown',
  );
  return holdings.idOf(random.pick(players).owner);
}

export const moveIn: Action = {
  name: 'restores the first device’s backup as proposed',
  weight: 0,
  run: async (turn) =>
    restoreBackup(turn, await backUp(turn, turn.world.devices[0] as Device), true),
};

export const TRANSFERS: readonly Action[] = [
  { name: 'follows a device’s feed', weight: 6, run: (turn) => followFeed(turn, another(turn)) },
  {
    name: 'takes one player’s changes',
    weight: 1,
    async run(turn) {
      const from = another(turn);
      const owner = someone(turn, from);
      const changes = await gather((from.tabs[0] as Tab).app.changesSince(0, owner));
      const shows = { to: owner, owners: recordsIn(changes).map(({ key }) => key[1]) };
      return { shows, ...(await takeChanges(turn, parcelOf(from, changes, owner))) };
    },
  },
  {
    name: 'restores a device’s backup',
    weight: 1,
    run: async (turn) => restoreBackup(turn, await backUp(turn, another(turn))),
  },
  {
    name: 'restores one player’s backup',
    weight: 1,
    async run(turn) {
      const from = another(turn);
      return restoreBackup(turn, await backUp(turn, from, someone(turn, from)));
    },
  },
  {
    name: 'takes in an earlier backup or stretch of a feed',
    weight: 3,
    run(turn) {
      if (turn.world.parcels.length === 0) return undefined;
      const parcel = turn.random.pick(turn.world.parcels);
      return parcel.contents instanceof Blob
        ? restoreBackup(turn, parcel)
        : takeChanges(turn, parcel);
    },
  },
];
