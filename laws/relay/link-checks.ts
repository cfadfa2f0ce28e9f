// The laws between linked devices. Some hold at every moment, and the rest once all is quiet.
import type { Link } from '../../src/relay/link/link.ts';
import { laterEditsStand, linesOf, nothingIsDestroyed } from '../checks.ts';
import { contentsOf } from '../ciphers.ts';
import { NOTHING, type Holdings, type Part, type Thing } from '../holdings.ts';
import type { Deletion, Law } from '../ledger.ts';
import type { Step } from '../step.ts';
import { World, type Device, type Tab } from '../world.ts';
import { isToken, isWhole, linkKeyOf, privateTokensIn, tokensIn } from './contents.ts';
import { linkBy, linksOn, onlineIn } from './links.ts';
import { Network } from './network.ts';

export type Fault = readonly [Law, string];

const NONE = new Set<number>();

export function* under(law: Law, texts: Iterable<string>, prefix = ''): Generator<Fault> {
  for (const text of texts) yield [law, prefix + text];
}

/** As if a device had just taken in these things, and now held `after`. */
export function arrival(device: Device, things: readonly Thing[], after = device.holdings): Step {
  const takes = { contents: [], things, base: NONE, seen: NONE, skipped: NONE };
  return {
    ...{ world: device.world, device, tab: device.tabs[0] as Tab, id: NaN, deed: { takes } },
    ...{ owners: [], heard: device.seen, before: NOTHING, after },
    ...{ isComplete: true, cut: undefined, isPromised: false },
  };
}

function lacking(step: Step): string[] {
  return [...nothingIsDestroyed(step), ...laterEditsStand(step)];
}

function partOwnedBy(holdings: Holdings, player: string): Parameters<typeof linesOf>[0] {
  const { rows, local, things, idOf } = holdings;
  const isOwn = ({ owner }: { owner: string }): boolean => idOf(owner) === idOf(player);
  return { rows: rows.filter(isOwn), local: local.filter(isOwn), things: things.filter(isOwn) };
}

/** The links whose state a person can see. */
function shownLinks(device: Device): Link[] {
  return device.openTabs.flatMap(({ page }) =>
    !page || page.document.hidden ? [] : page.app.links.peek(),
  );
}

function sharedKey(world: World, player: string, one: Device, other: Device): boolean {
  return linksOn(one).some(
    (link) =>
      world.ledger.isSame(link.player, player) &&
      linksOn(other).some(({ key }) => key === link.key),
  );
}

export function* nothingLeaks(world: World, network: Network): Generator<Fault> {
  const { ledger } = world;
  const { story, broker } = network;
  const isAmong = (all: Iterable<string> = [], player: string): boolean =>
    [...all].some((one) => ledger.isSame(one, player));
  for (const { topic, bytes } of broker.log.splice(0)) {
    const isSealed = bytes.length <= 1 || topic.includes('/echo/') || contentsOf(bytes);
    if (!isSealed || !/^parlour\/1(\/([\da-z]{20,21}|[\da-f]{32}|[a-z]+|\d+))+$/.test(topic))
      yield [3, `${topic} is in clear`];
    for (const token of linkKeyOf(network, topic) ? privateTokensIn(network, bytes) : []) {
      if (ledger.owners.get(token)?.every((owner) => !isAmong(story.linked, owner)))
        yield [3, `${token} was sent, though its owner is not linked`];
    }
  }
  for (const [index, device] of world.devices.entries()) {
    for (const owner of new Set(device.holdings.things.map((thing) => thing.owner))) {
      if (!isAmong(story.players.get(device), owner))
        yield [3, `device ${index} has things of a player who was not linked to it`];
    }
  }
  // A set's file or link may take a word anywhere.
  for (const { removed, secrets } of world.copies.length > 0 ? [] : story.removals) {
    for (const { token } of removed.holdings.things) {
      if (secrets.has(token)) yield [3, `${token} has reached a device that was removed`];
    }
  }
}

/** A photo's or a voice's bytes follow its record. */
function isRecord({ token, place }: Thing): boolean {
  return !place?.endsWith('/clip') && !/^(whole|photo|card|voice)/.test(token);
}

function* notOnRelay(world: World, link: Link, things: readonly Thing[]): Generator<string> {
  const network = world.network as Network;
  // Another device may have erased this one's part, for what it has since deleted.
  const isErased = world.ledger.deletions.some(({ isForGood }) => isForGood);
  if (isErased || !isWhole(network) || network.story.partedAt > network.story.quietAt) return;
  const there = [...network.broker.retained].flatMap(([topic, bytes]) =>
    linkKeyOf(network, topic) === link.room.code ? tokensIn(bytes) : [],
  );
  for (const { token } of things) {
    if (isToken(token) && !there.includes(token)) yield `${token} is not on the relay`;
  }
}

export async function* statesAreSo(world: World, network: Network): AsyncGenerator<Fault> {
  const all = world.devices.flatMap((device) =>
    shownLinks(device).map((link) => ({ device, link })),
  );
  for (const { device, link } of all) {
    const { things } = partOwnedBy(device.holdings, link.player.peek());
    if (link.isSent.peek()) yield* under(5, notOnRelay(world, link, things), 'sent, yet ');
    for (const { device: other, link: theirs } of all) {
      if (other === device || theirs.room.code !== link.room.code) continue;
      if (link.isUpToDate(theirs.room.device)) {
        yield* under(5, lacking(arrival(other, things.filter(isRecord))), 'up to date, yet ');
      }
      const isHeard = theirs.room.stampOf(link.room.device) === link.room.stampOf(link.room.device);
      if (isHeard && theirs.room.caughtUp.peek() && link.isSent.peek() && theirs.hasAll.peek()) {
        yield* under(5, lacking(arrival(other, things)), 'it has all, yet ');
      }
    }
  }
  for (const device of world.devices) yield* under(5, await roomStates(device, network));
}

async function roomStates(device: Device, network: Network): Promise<string[]> {
  const [app, faults] = [onlineIn(device), [] as string[]];
  for (const room of app.openRooms.peek()) {
    const stamp = room.stampOf(room.device);
    const isInUse = app.pinOf(room) ?? linksOn(device).find(({ key }) => key === room.code);
    if (stamp === undefined || !isInUse) continue;
    const root = `parlour/1/${(await app.deriveKeys(room.code)).id}/`;
    const [stored] = await (await app.thisDevice()).heads(root + room.device);
    if (room.kept.peek() && stored?.head.stamp !== stamp) faults.push('kept, yet not stored');
    // In a link's room, another device may erase this one's part.
    if (!room.delivered.peek() || !isWhole(network) || linkKeyOf(network, root)) continue;
    const heads = [...network.broker.retained].filter(([topic]) =>
      topic.startsWith(`${root}state`),
    );
    const own = heads
      .flatMap(([, bytes]) => app.openHead(contentsOf(bytes) ?? bytes) ?? [])
      .filter((head) => head.device === room.device);
    // A tab that was killed may have sent a later one.
    if (!own.some((head) => head.stamp === stamp || head.version > Number(stored?.head.version)))
      faults.push('delivered, yet not on the relay');
  }
  return faults;
}

/** Tries the key on an empty device, with a copy of the relay that no other device reaches. */
export async function* sentIsRecoverable(device: Device, network: Network): AsyncGenerator<Fault> {
  const link = shownLinks(device).find(({ isSent }) => isSent.peek());
  if (!link || !isWhole(network) || network.story.partedAt > network.story.quietAt) return;
  const { things } = partOwnedBy(device.holdings, link.player.peek());
  const apart = new World(`${device.world.seed}/apart`, [device.date], device.world.broken);
  const [fresh, copy] = [apart.devices[0] as Device, (apart.network = new Network(apart))];
  apart.chance = device.world.chance;
  for (const [topic, bytes] of network.broker.retained) copy.broker.retained.set(topic, bytes);
  // The first player is not shown while they are in Recently deleted.
  const isDeleted = device.holdings.find({ owner: link.player.peek(), name: 'players' });
  if (isDeleted?.state !== 'shown') return;
  const deed = await linkBy(await fresh.open(0), link.room.code, () => true);
  const isGone = device.world.ledger.deletionsOf({
    owner: link.player.peek(),
    within: ['players'],
  });
  if (!deed && isGone.length > 0) return;
  await copy.pass(30_000, () => shownLinks(fresh)[0]?.hasAll.peek() && copy.clock.now > 2000);
  yield* under(5, lacking(arrival(device, things, await fresh.look())), 'sent, yet on recovery ');
}

export function* linkedDevicesAgree(world: World, { story }: Network): Generator<Fault> {
  const isDestroyed = (owner: string): boolean =>
    world.ledger.deletionsOf({ owner, within: ['players'] }).some(({ isForGood }) => isForGood);
  for (const { player, devices } of story.bonds) {
    if (!sharedKey(world, player, ...devices) && !isDestroyed(player))
      yield [4, `devices ${devices.map((one) => world.devices.indexOf(one)).join()} have parted`];
  }
  for (const { player, by, removed } of story.removals) {
    if (sharedKey(world, player, by, removed)) yield [3, 'a removed device has the key'];
  }
  story.bonds = [];
  for (const [index, device] of world.devices.entries()) {
    for (const link of onlineIn(device).links.peek()) {
      const player = link.player.peek();
      const here = linesOf(partOwnedBy(device.holdings, player));
      if (!link.isSent.peek()) yield [5, `device ${index} never has everything sent`];
      for (const other of world.devices.filter((one) => one !== device)) {
        const theirs = onlineIn(other)
          .links.peek()
          .find(({ room }) => room.code === link.room.code);
        if (!theirs) continue;
        story.bonds.push({ player, devices: [device, other] });
        for (const one of story.removals) {
          if (one.by === device && world.ledger.isSame(one.player, player)) one.knowing.add(other);
        }
        const there = new Set(linesOf(partOwnedBy(other.holdings, player)));
        const name = `device ${world.devices.indexOf(other)}`;
        for (const line of here) if (!there.has(line)) yield [4, `${name} lacks ${line}`];
        if (!link.isUpToDate(theirs.room.device)) yield [5, `${name} is never up to date`];
      }
    }
  }
}

export function* deletionsHold(world: World, network: Network): Generator<Fault> {
  const { ledger, devices } = world;
  const { story, broker } = network;
  for (const one of story.mergedAt > story.quietAt ? [] : ledger.deletions) {
    const rivals = ledger.edits.filter(
      ({ name, step }) =>
        name === one.name && step > story.quietAt && step !== one.step && !one.seen.has(step),
    );
    if (!one.isPromised || one.step <= story.quietAt || rivals.length > 0) continue;
    if (devices.find(({ seen }) => seen.has(one.step))?.holdings.find(one)?.state === 'shown')
      yield [4, `${one.name} has come back by itself`];
  }
  const held = new Set(
    devices.flatMap(({ holdings }) => holdings.things.map(({ token }) => token)),
  );
  // An edit that it had not seen may have brought the thing back.
  const isGone = (part: Part): boolean =>
    devices.every(({ holdings }) => !holdings.find(part)?.value);
  const hasSettled = (one: Deletion): boolean => one.isForGood && isGone(one);
  const live = devices.flatMap(linksOn).map(({ key }) => key);
  for (const [topic, bytes] of broker.retained) {
    const key = linkKeyOf(network, topic);
    if (key === undefined || (story.leftKeys.has(key) && !live.includes(key))) continue;
    for (const token of privateTokensIn(network, bytes).filter((one) => !held.has(one))) {
      const thing = story.things.get(token);
      if (thing && isGone(thing.row) && ledger.deletionsOf(thing).some(hasSettled))
        yield [5, `${token} was deleted for good, and is on the relay as ${topic}`];
    }
  }
}
