// Sequences in which changes flow by themselves, through links and rooms. What a person does on a
// device is checked at once, as in any sequence. What flows is checked once all is quiet.
import { outline } from '../../src/data/stored-record.ts';
import { randomFor, type Random } from '../../src/engine/random.ts';
import { TOPICS, type Topic } from '../actions.ts';
import { BIN } from '../actions/bin.ts';
import { SURROUNDINGS } from '../actions/players.ts';
import { enter } from '../bookkeeping.ts';
import type { Break } from '../breaks.ts';
import { cutWrites, type Cut } from '../browser.ts';
import { laterEditsStand, nothingIsDestroyed, resultsAreThePlayers } from '../checks.ts';
import { tabsAgree, thingsArePrivate } from '../checks.ts';
import { forgetContents } from '../ciphers.ts';
import { rank, type Thing } from '../holdings.ts';
import { datesFor, faultsAfter, openDevices, STEPS, take } from '../sequence.ts';
import type { Kind, Outcome, Plan } from '../sequence.ts';
import type { Action, Step } from '../step.ts';
import { World, type Device, type Tab } from '../world.ts';
import { LINES, recordAtLength, waitForQuiet } from './lines.ts';
import { arrival, deletionsHold, linkedDevicesAgree, nothingLeaks } from './link-checks.ts';
import { sentIsRecoverable, statesAreSo, under, type Fault } from './link-checks.ts';
import { LINKS, linksOn, linkToFirst, onlineIn } from './links.ts';
import { Network } from './network.ts';
import { roomsAgree } from './room-checks.ts';
import { joinRoom, makeRoom, ROOMS, startGame } from './rooms.ts';

/** A tab that hears no other tab would not hear the relay either. Here a tab is hidden instead. */
const EVERYDAY = [...BIN, ...LINES, ...SURROUNDINGS.filter(({ name }) => !name.includes('hear'))];
const PAUSES = [0, 10, 40, 150, 400, 1500, 6000];

function cutFor(random: Random): Cut | undefined {
  const [kind, at] = [random.pick(['full', 'killed'] as const), 1 + random.below(6)];
  return random.below(10) === 0 ? { kind, at } : undefined;
}

function plansFor(random: Random, only?: Break['topics']): Plan[] {
  const others = random.shuffled(Object.keys(TOPICS) as Topic[]).slice(0, 1 + random.below(2));
  const ways = random.pick([['links'], ['links'], ['rooms', 'sets'], ['links', 'rooms']] as const);
  const chosen: Break['topics'] = only ?? [...ways, ...others.slice(ways.length - 1)];
  const topics = chosen.flatMap((one) => (one === 'links' || one === 'rooms' ? [] : [TOPICS[one]]));
  const hasRooms = chosen.includes('rooms');
  const urn = [
    ...[...topics.flat(), recordAtLength, ...EVERYDAY],
    ...(chosen.includes('links') ? LINKS : []),
    ...(hasRooms ? ROOMS : []),
  ].flatMap((one) => Array<Action>(one.weight).fill(one));
  const plans = Array.from({ length: STEPS }, (_, index): Plan => ({
    id: index + 1,
    actions: Array.from({ length: 6 }, () => random.pick(urn)),
    ...{ device: random.pick([0, 0, 1, 1, 2]), tab: random.pick([0, 0, 0, 1]) },
    ...{ cut: cutFor(random), millis: random.pick(PAUSES), laterCut: cutFor(random) },
  }));
  // Most begin with something to pass on, and with devices that are linked or in one room.
  const third: [Action, number][] = random.below(2) ? [[linkToFirst, 2]] : [];
  const steps: [Action, number][] = [
    ...topics.map(([first]): [Action, number] => [first as Action, random.pick([0, 0, 1])]),
    [random.below(4) > 0 || !hasRooms ? linkToFirst : joinRoom, 1],
    ...(hasRooms
      ? ([
          [makeRoom, 0],
          [joinRoom, 1],
          [joinRoom, 2],
          [startGame, 0],
        ] as typeof third)
      : third),
  ];
  const calm = { tab: 0, cut: undefined, laterCut: undefined, millis: 1000 };
  const opening = steps.map(([action, device]) => ({ actions: [action], device, ...calm }));
  return plans.map((plan, index) => ({ ...plan, ...opening[index] }));
}

/** What is played in a room belongs to whoever sits at that seat. */
function noteSeat({ ledger }: World, { family }: Network['story'], token: string): void {
  const [, id, seat] = /(\w+table\d+)s(\d)/.exec(token) ?? [];
  const table = family?.tables.find((one) => one.id === id);
  if (!table) return;
  ledger.owners.set(token, [String(table.seats[Number(seat)])]);
  const hasRivals = [...table.choices.values()].some(({ size }) => size > 1);
  if (hasRivals && token.startsWith('move')) ledger.takenBack.add(token);
}

/** Notes what each device holds now, and who its players and what its keys are. */
async function lookAround(world: World, { story }: Network): Promise<void> {
  for (const device of world.devices) {
    const held = story.held.get(device) ?? new Map<string, Thing>();
    story.held.set(device, held);
    for (const thing of (await device.look()).things) {
      const name = `${thing.owner} ${thing.row.name} ${thing.token}`;
      if (rank(thing.state) >= rank(held.get(name)?.state ?? 'gone')) held.set(name, thing);
      story.things.set(thing.token, thing);
      noteSeat(world, story, thing.token);
    }
    for (const { key } of linksOn(device)) {
      story.keys.set((await onlineIn(device).deriveKeys(key)).id, key);
    }
    // A player whom no other device has yet was added here.
    for (const { id } of (device.tabs[0] as Tab).app.players.peek()) {
      const isKnown = [...story.players.values()].some((ids) => ids.has(id));
      if (!isKnown) story.players.set(device, new Set(story.players.get(device)).add(id));
    }
  }
}

async function* checkDeed(step: Step, { story }: Network): AsyncGenerator<Fault> {
  const { world, device, deed, id, after, isPromised } = step;
  if (isPromised) deed.ifPromised?.();
  if (deed.joins) [story.mergedAt, story.removals] = [id, []];
  if (!deed.flows) {
    for (const { law, text } of await faultsAfter(step)) yield [law, text];
    const made = deed.makes?.filter((token) => !story.things.has(token) && /\d[a-z]$/.test(token));
    for (const { player, knowing, secrets } of story.removals) {
      const isTheirs = world.ledger.isSame(player, step.owners[0] ?? '') && knowing.has(device);
      for (const token of isTheirs ? (made ?? []) : []) secrets.add(token);
    }
    return;
  }
  for (const pair of deed.joins ?? [])
    enter({ ...arrival(device, []), id, before: after, deed: { joins: [pair] } });
  for (const [claim, isSo] of Object.entries((isPromised && deed.claims?.(after)) || {})) {
    if (!isSo) yield [2, `it is not so that ${claim}`];
  }
}

/** Time passes, in which the next device's disk may fill, or its tab be killed. */
async function pass(world: World, network: Network, plan: Plan): Promise<boolean> {
  const device = world.devices[(plan.device + 1) % world.devices.length] as Device;
  const tab = device.tabs[0] as Tab;
  const endCut = cutWrites(plan.laterCut, (db) => tab.connections.has(db));
  await network.pass(plan.millis ?? 0);
  if (!endCut()) return false;
  await (plan.laterCut?.kind === 'killed' ? device.open(0) : tab.page?.app.flush());
  await device.settle();
  return true;
}

/** A photo's card has given way to another, whose bytes only a device that is lost may have had. */
function isReframed({ holdings }: Device, { place, row }: Thing): boolean {
  const now = holdings.find(row)?.value?.clip;
  return place?.endsWith('/clip') === true && !!now && outline(now) !== outline(row.value?.clip);
}

async function* checkQuiet(world: World, network: Network, id: number): AsyncGenerator<Fault> {
  const { story } = network;
  for (const device of world.devices) {
    device.tabs[0]?.page?.setHidden(false);
    network.mend(device);
  }
  if (!(await network.becomeQuiet())) yield [4, 'the devices never stop sending'];
  await lookAround(world, network);
  for (const [index, device] of world.devices.entries()) {
    const held = [...(story.held.get(device)?.values() ?? [])];
    const step = arrival(
      device,
      held.filter((one) => !story.hasLostDevice || !isReframed(device, one)),
    );
    const prefix = `on device ${index}, `;
    yield* under(1, nothingIsDestroyed(step), prefix);
    yield* under(2, resultsAreThePlayers(step), prefix);
    for await (const text of thingsArePrivate(step)) yield [3, prefix + text];
    yield* under(4, [...laterEditsStand(step), ...tabsAgree(step)], prefix);
    if (device.holdings.damaged > 0) yield [5, `${prefix}something is said to be damaged`];
  }
  yield* linkedDevicesAgree(world, network);
  yield* deletionsHold(world, network);
  story.held.clear();
  await lookAround(world, network);
  [story.quietAt, story.isWiped] = [id, false];
  yield* roomsAgree(world, network);
}

async function* check(
  world: World,
  network: Network,
  plan: Plan,
  taken: Plan[],
): AsyncGenerator<Fault> {
  const [action, step] = await take(world, plan);
  yield* checkDeed(step, network);
  await lookAround(world, network);
  const laterCut = (await pass(world, network, plan)) ? plan.laterCut : undefined;
  taken.push({ ...plan, actions: action ? [action] : [], cut: step.cut && plan.cut, laterCut });
  if (action === waitForQuiet) yield* checkQuiet(world, network, plan.id);
  else await lookAround(world, network);
  yield* nothingLeaks(world, network);
  yield* statesAreSo(world, network);
  if (plan.id % 8 === 2) yield* sentIsRecoverable(step.device, network);
  for (const error of world.errors) yield [5, `the app logged ${String((error as Error).stack)}`];
}

async function run(seed: string, plans: readonly Plan[], broken?: string): Promise<Outcome> {
  const world = new World(seed, datesFor(randomFor(seed, 'world')), broken);
  const network = (world.network = new Network(world));
  forgetContents();
  await openDevices(world);
  await lookAround(world, network);
  const taken: Plan[] = [];
  const faults: Outcome['faults'][number][] = [];
  for (const plan of [...plans, { id: STEPS + 1, actions: [waitForQuiet], device: 0, tab: 0 }]) {
    for await (const [law, text] of check(world, network, plan, taken)) faults.push({ law, text });
    if (faults.length > 0) break;
  }
  return { taken, faults };
}

export const OVER_THE_RELAY: Kind = { name: 'the relay’s sequences', plansFor, run };
