// Devices that run the whole of linking in Node, each with its own storage and line to the relay.
import { afterEach, beforeEach, vi } from 'vitest';
import '../../../scripts/relays/devices.ts';
import { Line } from '../../../scripts/relays/line.ts';
import { unwrap } from '../../engine/result.ts';
import { newId } from '../../platform/chance.ts';
import type { Link } from '../../relay/link/link.ts';
import { device } from './device.test-support.ts';

const closing: (() => void)[] = [];

beforeEach(() => {
  vi.useRealTimers();
  vi.stubGlobal('document', { hidden: false, addEventListener: () => undefined });
  vi.stubGlobal('addEventListener', () => undefined);
});

afterEach(() => closing.splice(0).forEach((close) => close()));

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- all those modules
export async function linkable(relayUrl: string, name = '') {
  const line = await Line.to(relayUrl);
  vi.doMock('../../relay/site.ts', () => ({
    RELAY_URL: line.url,
    noteWaiting: () => undefined,
    waitingRooms: () => [],
  }));
  const tab = await device(name);
  const rooms = await import('../../relay/open-rooms.ts');
  const links = await import('../../relay/link/links.ts');
  const { playerIn } = await import('../../relay/link/entries.ts');
  const { devicesIn } = await import('../../relay/link/devices.ts');
  const { linkRecords } = await import('../../relay/link/records.ts');
  const { identity } = await rooms.thisDevice();
  const own = (): Link => links.links.value.at(-1) as Link;
  closing.push(() => {
    for (const link of links.links.peek()) link.stop();
    for (const room of rooms.openRooms.peek()) room.close();
    line.close();
  });
  return {
    ...{ ...tab, ...links, ...rooms, line, linkRecords, id: identity.id, link: own },
    deviceNames: (): string[] =>
      devicesIn(own().room)
        .map((one) => one.name)
        .sort(),
    /** Gives the key. */
    offer: async (deviceName = newId()): Promise<string> =>
      unwrap(await links.linkPlayer(tab.me(), deviceName)).room.code,
    /** Takes the player of a key, joined as a backup's preview would propose. */
    async accept(key: string, deviceName = newId()): Promise<Link> {
      const { room, release } = await rooms.openRoom(key);
      await vi.waitUntil(() => playerIn(room).length > 0, 60_000);
      const [match] = (await tab.propose(playerIn(room))).matches;
      const link = unwrap(
        await links.linkHere(room, match as NonNullable<typeof match>, deviceName),
      );
      release();
      return link;
    },
    goOnline(): void {
      line.mend();
      for (const room of rooms.openRooms.peek()) room.reconnect();
    },
  };
}
