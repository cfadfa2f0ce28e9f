// How this device's links stand, taken together.
import type { Problem } from '../../engine/result.ts';
import { devicesIn, moversOf } from '../../relay/link/devices.ts';
import { playerIn } from '../../relay/link/entries.ts';
import type { Link } from '../../relay/link/link.ts';
import type { Room } from '../../relay/room.ts';

export interface Standing extends Problem {
  readonly mood: 'settled' | 'busy' | 'offline' | 'trouble';
  /** How much of what is being fetched has come, from 0 to 1. */
  readonly fraction?: number;
}

export interface DeviceRow {
  readonly id: string;
  readonly name: string;
  readonly isOwn: boolean;
  /** The links that it shares with this device. */
  readonly links: readonly Link[];
  /** `now`, or the time at which it last had everything of all its players, if it ever has. */
  readonly upToDate: 'now' | number | undefined;
  readonly isBeingRemoved: boolean;
}

/** The first thing that is not as it should be. */
export function standingOf(links: readonly Link[]): Standing {
  const some = (holds: (link: Link) => unknown): boolean => links.some(holds);
  const sum = (count: (link: Link) => number): number =>
    links.reduce((total, link) => total + count(link), 0);
  const is = (name: string, mood: Standing['mood']): Standing => ({
    code: `link.standing.${name}`,
    mood,
  });
  const refusal = links.map(({ room }) => room.refusal.value).find(Boolean);
  const isUnsent = some(({ isSent, record }) => !isSent.value || record.value.removing.length);
  if (some(({ taker, media }) => taker.problem.value === 'noRoom' || media.isRefused.value)) {
    return is('noRoom', 'trouble');
  }
  if (some(({ taker, room }) => [taker.problem.value, room.setAside.value].includes('newer'))) {
    return is('newer', 'trouble');
  }
  if (refusal) return { ...refusal, mood: 'trouble' };
  if (some(({ room }) => room.status.value === 'offline')) {
    return is(isUnsent ? 'onlyHere' : 'offline', 'offline');
  }
  if (links.length === 0 || some(({ room }) => !room.caughtUp.value))
    return is('connecting', 'busy');
  if (some(({ giver }) => giver.isFull.value)) return is('full', 'trouble');
  const due = sum(({ taker, media }) => taker.pagesDue.value.length + media.coming.value.length);
  // Until its first sending has ended, a device does not know that it has everything.
  const isUnsure = !isUnsent && some(({ hasAll }) => !hasAll.value);
  if (due > 0 || isUnsure || some(({ record }) => record.value.isJoining)) {
    const come = sum(({ taker, media }) => taker.taken.value.size + media.held.value.length);
    return { ...is('fetching', 'busy'), ...(due > 0 && { fraction: come / (come + due) }) };
  }
  if (isUnsent) return is('sending', 'busy');
  if (some(({ media }) => media.onlyHere.value.pastLimit.length)) return is('partly', 'trouble');
  if (some(({ media }) => media.lacking.value.length)) return is('lacking', 'busy');
  return is('upToDate', 'settled');
}

/** Each device once, however many players it shares, and this one first. */
export function deviceRows(links: readonly Link[]): DeviceRow[] {
  const listings = links.flatMap((link) => devicesIn(link.room).map((one) => ({ ...one, link })));
  const devices = new Map(listings.map((one) => [one.id, one]));
  const rows = [...devices.values()].map(({ id, name, link: { room } }): DeviceRow => {
    const own = listings.filter((one) => one.id === id);
    // One that is away may have changes of its own, whatever it has of this one's.
    const isNow = own.every(({ link }) => link.room.present.value.has(id) && link.isUpToDate(id));
    return {
      id,
      name,
      isOwn: id === room.device,
      links: own.map(({ link }) => link),
      upToDate: isNow ? 'now' : Math.min(...own.map((one) => one.upToDateAt ?? 0)) || undefined,
      isBeingRemoved: own.some(({ link }) => link.record.value.removing.includes(id)),
    };
  });
  return rows.sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || a.name.localeCompare(b.name));
}

/** Why the relay says nothing of a room, if that is known. */
export function troubleIn(room: Room): Problem | undefined {
  if (room.refusal.value) return room.refusal.value;
  if (room.status.value === 'offline') return { code: 'together.join.unreachable' };
  return room.setAside.value === 'newer' ? { code: 'link.standing.newer' } : undefined;
}

/** Whether a key's room holds a player to link to. An `empty` one may yet be filled by a device. */
export function findingIn(room: Room): 'looking' | 'replaced' | 'empty' | 'found' {
  if (!room.caughtUp.value) return 'looking';
  if (moversOf(room).length > 0) return 'replaced';
  return playerIn(room).length > 0 ? 'found' : 'empty';
}
