// This device's links: making, running and ending them. Every declaration must be loaded.
import { computed, effect, signal, untracked } from '@preact/signals';
import { applyJoining } from '../../data/backup/restore.ts';
import type { Match } from '../../data/backup/matches.ts';
import { allOrNothing } from '../../data/media.ts';
import { currentIdOf, playerRecords } from '../../data/players.ts';
import { isLive, type RecordKey } from '../../data/stored-record.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { until, when } from '../../platform/watching.ts';
import { pageVisible } from '../../platform/visibility.ts';
import { makeLinkKey } from '../code.ts';
import { openRoom, thisDevice } from '../open-rooms.ts';
import type { Room } from '../room.ts';
import { changeKey, devicesIn, everyDeviceIn, list, MOST_DEVICES } from './devices.ts';
import { moversOf, newKeysIn } from './devices.ts';
import { feedOf, playerIn } from './entries.ts';
import { Link } from './link.ts';
import { linkRecords, type LinkRecord } from './records.ts';
import { Routine } from '../../platform/routine.ts';
import { recordsOfOne } from './take.ts';

/** The links that run in this tab. */
export const links = signal<readonly Link[]>([]);

/** By key: what ends each. */
const running = new Map<string, Promise<() => void>>();
let isFollowing = false;

/** A player has one, unless two players who each had one have been joined. */
export function linksOf(player: string): Link[] {
  return links.value.filter((link) => link.player.value === currentIdOf(player));
}

/** Runs every link that this device has, from now on. */
export function runLinks(): void {
  if (isFollowing) return;
  isFollowing = true;
  linkRecords.current.subscribe((all) => {
    const live = all.filter(({ isRemoved }) => !isRemoved);
    for (const record of live) if (!running.has(record.key)) running.set(record.key, run(record));
    for (const [key, started] of running) {
      if (live.some((record) => record.key === key)) continue;
      running.delete(key);
      links
        .peek()
        .find(({ room }) => room.code === key)
        ?.stop();
      void started.then((end) => end());
    }
  });
}

async function run(record: LinkRecord): Promise<() => void> {
  const { room, release } = await openRoom(record.key);
  const link = new Link(room, record);
  const upkeep = new Routine(() => keepUp(link));
  room.setLeaving(false);
  room.beforeSending = async (isLost) => {
    await upkeep.run();
    // Its part may have been erased because it held something since deleted, which must not go back.
    if (isLost && !link.giver.isStopped) await link.takeAll().then(() => link.giveAll());
  };
  link.start();
  const stop = when(
    () =>
      room.caughtUp.value && [
        link.record.value,
        link.isSent.value,
        link.hasAll.value,
        room.devices.value,
        room.delivered.value,
        pageVisible.value,
      ],
    () => upkeep.run(),
  );
  const stopShowing = showTheWay(room);
  links.value = [...links.peek(), link];
  return () => {
    stop();
    stopShowing();
    link.stop();
    room.beforeSending = () => Promise.resolve();
    links.value = links.peek().filter((other) => other !== link);
    release();
  };
}

/** Until every device has followed a change of key, the old room is kept open, to mend what it loses. */
function showTheWay(room: Room): () => void {
  const former = computed(() => {
    const isAwaited = devicesIn(room).some(({ id }) => !room.devices.value.includes(id));
    return isAwaited && room.caughtUp.value ? room.former.value : undefined;
  });
  return effect(() => {
    const code = former.value;
    const opening = code === undefined ? undefined : untracked(() => openRoom(code));
    return () => void opening?.then(({ release }) => release());
  });
}

/** Carries out a removal, follows a change of key, and ends a link that has nothing left to do. */
async function keepUp(link: Link): Promise<void> {
  const { room } = link;
  const { removing, turn } = link.record.peek();
  const listed = everyDeviceIn(room).find(({ id }) => id === room.device);
  if (link.giver.isStopped) return;
  if (moversOf(room).length > 0) return follow(link);
  // Another tab has unlinked it, which takes a turn. Losing its place in a full list does not.
  if (listed?.hasLeft && listed.turn > turn) return end(link);
  if (listed?.hasLeft && listed.turn === turn) return noteRemoved(link);
  if (removing.length > 0 && (pageVisible.peek() || !room.delivered.peek())) {
    // The lost device may have left its last games on the relay, and nowhere else.
    if (!(await link.takeAll())) return;
    // A head that cannot be read yet may say that its device has changed the key already.
    const isHeard = devicesIn(room).every(({ id }) => removing.includes(id) || !room.isUnread(id));
    if (room.caughtUp.peek() && isHeard && moversOf(room).length === 0) changeKey(room, removing);
  } else if (link.isSent.peek() && (await link.isSpent())) await unlink(link);
}

function noteRemoved(link: Link): void {
  link.stop();
  link.room.eraseDevice(link.room.device);
  link.room.setLeaving(true);
  linkRecords.put({ ...link.record.peek(), isRemoved: true });
}

/** Goes on under the new key. Whoever made it clears the old room of all but the way to the new. */
async function follow(link: Link): Promise<void> {
  const { room } = link;
  const movers = moversOf(room);
  if (movers.includes(room.device) && !room.delivered.peek()) return;
  const { keys, removed } = newKeysIn(room, (await thisDevice()).identity);
  if (keys.length === 0 || removed.includes(room.device)) return noteRemoved(link);
  const record = link.record.peek();
  const next: LinkRecord[] = [];
  for (const { key, devices, isOwn } of keys) {
    const use = await openRoom(key);
    for (const device of devices) list(use.room, device);
    if (isOwn) await use.room.comesFrom(room.code);
    use.release();
    const removing = devices.flatMap(({ id }) =>
      [...removed, ...record.removing].includes(id) ? id : [],
    );
    // Whoever made the key has taken in all that there was, and nothing waits in the new room.
    const isJoining = record.isJoining && !isOwn;
    next.push({ ...record, key, removing, isJoining, isRekeyed: true, scanned: undefined });
  }
  link.stop();
  const erased = movers.includes(room.device) ? room.devices.peek() : [room.device];
  for (const device of erased) if (!movers.includes(device)) room.eraseDevice(device);
  room.setLeaving(!movers.includes(room.device));
  linkRecords.put(...next);
  linkRecords.discard(record.key);
}

async function store(record: LinkRecord): Promise<Result<Link>> {
  if (!(await allOrNothing(() => linkRecords.put(record)))) return fail('link.problem.storage');
  runLinks();
  const find = (): Link | undefined => links.value.find(({ room }) => room.code === record.key);
  await until(find);
  return ok(find() as Link);
}

/** The player's link. If they have none, this makes one, and all that they own begins to leave. */
export async function linkPlayer(player: string, deviceName: string): Promise<Result<Link>> {
  const own = linkRecords.current
    .peek()
    .find((one) => !one.isRemoved && currentIdOf(one.player) === currentIdOf(player));
  return store(own ?? { key: makeLinkKey(), player, deviceName, turn: 1, removing: [] });
}

/** Whether the room has no place for this device. */
export function isFull(room: Room, device = room.device): boolean {
  return devicesIn(room).filter(({ id }) => id !== device).length >= MOST_DEVICES;
}

/**
 * Links this device to the player whom a room holds, as the match says. In a full list it takes the
 * place of the device longest out of date, since a recovery sheet must work when all ten are gone.
 */
export async function linkHere(
  room: Room,
  match: Match,
  deviceName: string,
): Promise<Result<Link>> {
  const player = match.arriving.id;
  await room.waitFor(room.caughtUp);
  const here = (await playerRecords.stored()).filter(
    ({ key }) => currentIdOf(key[1]) === currentIdOf(player),
  );
  // What was deleted on this device while it was apart must not take everything with it.
  const wasDeleted = here.length > 0 && !here.some(isLive);
  const wasLinked = feedOf(room, room.device) !== undefined;
  const isJoining = (match.basis === 'choice' && !!match.joins) || wasDeleted || wasLinked;
  const keeps: RecordKey[] = isJoining ? [['players', player]] : [];
  const records = recordsOfOne(player, playerIn(room));
  // Whoever is here joins whoever comes, so that the other devices' records stay as they are filed.
  const matches = [
    { ...match, basis: match.basis === 'choice' ? 'vacancy' : match.basis } as const,
  ];
  const report = await applyJoining(records, { matches, keeps });
  if (!report?.isStored) return fail('link.problem.storage');
  const [oldest] = devicesIn(room).sort((a, b) => (a.upToDateAt ?? 0) - (b.upToDateAt ?? 0));
  if (oldest && isFull(room)) list(room, { ...oldest, hasLeft: true });
  const turn = (everyDeviceIn(room).find(({ id }) => id === room.device)?.turn ?? 0) + 1;
  room.remove('seen');
  return store({ key: room.code, player, deviceName, turn, removing: [], isJoining });
}

export function renameDevice(link: Link, deviceName: string): void {
  const record = link.record.peek();
  linkRecords.put({ ...record, deviceName, turn: record.turn + 1 });
}

/** The key is changed as soon as the relay can be reached. Until then nothing more is sent. */
export function removeDevice(link: Link, device: string): void {
  const record = link.record.peek();
  linkRecords.put({ ...record, removing: [...new Set([...record.removing, device])] });
}

/** This device keeps what it has, and follows no more. The last to go clears the relay. */
export async function unlink(link: Link): Promise<void> {
  const { room } = link;
  const { deviceName: name, turn } = link.record.peek();
  await link.giveAll();
  if (devicesIn(room).every(({ id }) => id === room.device)) {
    for (const device of room.devices.peek()) room.eraseDevice(device);
  } else list(room, { id: room.device, name, turn: turn + 1, hasLeft: true });
  end(link);
}

function end(link: Link): void {
  link.stop();
  link.room.setLeaving(true);
  linkRecords.discard(link.room.code);
}
