// Linking a player's devices, and parting them.
import type { Link } from '../../src/relay/link/link.ts';
import type { LinkRecord } from '../../src/relay/link/records.ts';
import type { Action, Deed } from '../step.ts';
import type { Device, Tab } from '../world.ts';
import { online, type OnlineTurn } from './lines.ts';
import type { Network } from './network.ts';
import type { Online, Page } from './page.ts';

export function onlineIn(device: Device): Online {
  return (device.tabs[0]?.page as Page).app;
}

export function linksOn(device: Device): LinkRecord[] {
  return onlineIn(device)
    .linkRecords.current.peek()
    .filter(({ isRemoved }) => !isRemoved);
}

/** Opens the room of a key, and links the tab to the player there if it shows one. */
export async function linkBy(
  tab: Tab,
  key: string,
  joins: (proposed: boolean) => boolean,
): Promise<(Deed & { player: string }) | undefined> {
  const { app } = tab;
  const [network, { app: relay }] = [tab.device.world.network as Network, tab.page as Page];
  const { room, release } = await relay.openRoom(key);
  const isShown = (): boolean => room.caughtUp.peek() && relay.playerIn(room).length > 0;
  await network.pass(5000, isShown);
  const { matches, here } = await app.propose(relay.playerIn(room));
  const [proposed] = isShown() && relay.moversOf(room).length === 0 ? matches : [];
  if (!proposed) return void release();
  const other = proposed.joins ?? here.find(({ id }) => id === tab.me);
  const match =
    proposed.basis === 'choice'
      ? { ...proposed, joins: joins(proposed.joins !== undefined) ? other : undefined }
      : proposed;
  const player = match.arriving.id;
  network.story.players.get(tab.device)?.add(player);
  const linked = await network.waitFor(relay.linkHere(room, match, 'Tablet'));
  release();
  const isJoined = match.joins && app.currentIdOf(match.joins.id) === app.currentIdOf(player);
  if (linked?.ok) await app.switchPlayer(app.currentIdOf(player));
  return {
    player,
    isUnsure: !linked?.ok,
    ...(isJoined && match.basis !== 'same' && { joins: [[String(match.joins?.id), player]] }),
  };
}

/** What was to follow from a player's links no longer must, as far as this device is concerned. */
function release({ world, network: { story } }: OnlineTurn, device: Device, player?: string): void {
  const isTheirs = (one: { player: string }): boolean =>
    player === undefined || world.ledger.isSame(one.player, player);
  story.bonds = story.bonds.filter((one) => !isTheirs(one) || !one.devices.includes(device));
  story.removals = story.removals.filter((one) => !isTheirs(one) || one.by !== device);
}

function noteLinking({ world, network: { story }, id }: OnlineTurn, player: string): void {
  story.mergedAt = id;
  story.linked.add(player);
  story.removals = story.removals.filter((one) => !world.ledger.isSame(one.player, player));
}

async function linkTo(turn: OnlineTurn, from: Device): Promise<Deed | undefined> {
  const { network, device, tab, random } = turn;
  const { story } = network;
  const { me } = from.tabs[0] as Tab;
  if ([from, device].some((one) => network.lineOf(one).packetsLeft === 0)) return undefined;
  from.tabs[0]?.page?.setHidden(false);
  story.linked.add(me);
  const link = await network.waitFor(onlineIn(from).linkPlayer(me, 'Phone'));
  if (!link?.ok) return {};
  noteLinking(turn, me);
  const deed = await linkBy(tab, link.value.room.code, () => random.below(2) === 0);
  // A key that is being changed, or given up, may lead nowhere.
  const isSure = deed && !deed.isUnsure && story.partedAt <= story.quietAt;
  if (isSure) story.bonds.push({ player: me, devices: [from, device] });
  return deed ?? {};
}

function onLink(use: (turn: OnlineTurn, link: Link) => Promise<Deed | undefined>): Action['run'] {
  return online((turn) => {
    const [link] = turn.online.linksOf(turn.tab.me);
    return link && use(turn, link);
  });
}

async function deviceCalled({ world }: OnlineTurn, id: string): Promise<Device | undefined> {
  for (const one of world.devices) {
    if ((await onlineIn(one).thisDevice()).identity.id === id) return one;
  }
  return undefined;
}

export const linkToFirst: Action = {
  name: 'is linked to the first device’s player',
  weight: 0,
  run: online((turn) => linkTo(turn, turn.world.devices[0] as Device)),
};

export const LINKS: readonly Action[] = [
  {
    name: 'is linked to another device’s player',
    weight: 3,
    run: online((turn) =>
      linkTo(turn, turn.random.pick(turn.world.devices.filter((one) => one !== turn.device))),
    ),
  },
  {
    name: 'is emptied, and recovers the player by the key',
    weight: 2,
    run: onLink(async (turn, link) => {
      const { device, network, id } = turn;
      const { story } = network;
      for (const { key } of linksOn(device)) story.leftKeys.add(key);
      release(turn, device);
      noteLinking(turn, link.player.peek());
      [story.hasLostDevice, story.partedAt] = [true, id];
      story.family?.removed.splice(0);
      story.held.delete(device);
      const tab = await device.empty();
      story.players.set(device, new Set([tab.me]));
      network.mend(device);
      return (await linkBy(tab, link.room.code, () => true)) ?? {};
    }),
  },
  {
    name: 'removes a device',
    weight: 3,
    run: onLink(async (turn, link) => {
      const { online: relay, device, network, random, tab, id } = turn;
      const others = relay.devicesIn(link.room).filter((one) => one.id !== link.room.device);
      if (others.length === 0) return undefined;
      const other = random.pick(others).id;
      const [removed, player] = [await deviceCalled(turn, other), tab.me];
      relay.removeDevice(link, other);
      network.story.partedAt = id;
      if (!removed) return {};
      release(turn, removed, player);
      const removal = { player, by: device, removed, secrets: new Set<string>() };
      const note = (): unknown =>
        network.story.removals.push({ ...removal, knowing: new Set([device]) });
      // Two players who each had a link, and were joined, have both.
      return relay.linksOf(player).length > 1 ? {} : { ifPromised: note };
    }),
  },
  {
    name: 'unlinks',
    weight: 1,
    run: onLink(async (turn, link) => {
      const { network, device, tab, id } = turn;
      network.story.leftKeys.add(link.room.code);
      network.story.partedAt = id;
      release(turn, device, tab.me);
      await network.waitFor(turn.online.unlink(link));
      return {};
    }),
  },
];
