// Makes a sequence of steps from a seed, takes them with the checks after each, and cuts a sequence
// that fails down to the steps that matter.
import { randomFor, type Random } from '../src/engine/random.ts';
import { EVERYDAY, TOPICS, type Topic } from './actions.ts';
import { followFeed, moveIn } from './actions/transfers.ts';
import { enter } from './bookkeeping.ts';
import type { Break } from './breaks.ts';
import { cutWrites, idle, inBrowser, type Cut } from './browser.ts';
import { CHECKS } from './checks.ts';
import { seedCiphers } from './ciphers.ts';
import type { Law } from './ledger.ts';
import type { Action, Deed, Step, Turn } from './step.ts';
import { World, YEARS_APART, type Device } from './world.ts';

export const STEPS = 25;
/** Taking in changes can make more, such as a new first player. This many rounds must end that. */
const MOST_ROUNDS = 4;

/** The first of its actions that has something to act on is taken. */
export interface Plan {
  readonly id: number;
  readonly actions: readonly Action[];
  readonly device: number;
  readonly tab: number;
  readonly cut?: Cut | undefined;
  /** With a network: the time that then passes, and a cut that the next device meets in it. */
  readonly millis?: number;
  readonly laterCut?: Cut | undefined;
}

export interface Outcome {
  /** The steps that were taken, each with its one action. */
  readonly taken: readonly Plan[];
  readonly faults: readonly { readonly law: Law; readonly text: string }[];
}

/** A kind of sequence. */
export interface Kind {
  readonly name: string;
  plansFor(random: Random, only?: Break['topics']): Plan[];
  run(seed: string, plans: readonly Plan[], broken?: string): Promise<Outcome>;
}

/** Each sequence keeps to a few topics, so that its steps meet on the same things. */
function plansFor(random: Random, only?: Break['topics']): Plan[] {
  const chosen = random.shuffled(Object.keys(TOPICS) as Topic[]).slice(0, 1 + random.below(3));
  const topics = (only ?? chosen).map((topic) => TOPICS[topic as Topic]);
  const urn = [...topics.flat(), ...EVERYDAY].flatMap((one) => Array<Action>(one.weight).fill(one));
  const plans = Array.from({ length: STEPS }, (_, index): Plan => {
    const kind = random.pick(['full', 'killed'] as const);
    return {
      id: index + 1,
      actions: Array.from({ length: 6 }, () => random.pick(urn)),
      device: random.pick([0, 0, 0, 1, 1, 2]),
      tab: random.pick([0, 0, 1]),
      cut: random.below(7) === 0 ? { kind, at: 1 + random.below(1 + random.below(6)) } : undefined,
    };
  });
  if (random.below(4) === 0) return plans;
  // Most begin with something that the same player has on every device.
  const opening = [
    ...topics.map(([first]) => ({ actions: [first as Action], device: 0 })),
    ...[1, 2].map((device) => ({ actions: [moveIn], device })),
  ];
  return plans.map((plan, index) => ({ ...plan, ...opening[index] }));
}

async function act(turn: Omit<Turn, 'random'>, plan: Plan): Promise<[Action | undefined, Deed]> {
  for (const action of plan.actions) {
    const random = randomFor(turn.world.seed, plan.id, action.name);
    const deed = await action.run({ ...turn, random });
    if (deed) return [action, deed];
  }
  return [undefined, {}];
}

export async function take(world: World, plan: Plan): Promise<[Action | undefined, Step]> {
  const { id } = plan;
  const device = world.devices[plan.device] as Device;
  world.chance = randomFor(world.seed, id);
  seedCiphers(`${world.seed}/${id}`);
  device.date += world.chance.below(3) * 1000;
  const tab = device.tabs[plan.tab] ?? (await device.open(plan.tab));
  tab.page?.wake();
  await device.settle();
  const before = tab.page ? await device.look() : device.holdings;
  const [heard, me] = [tab.seen, tab.me];
  let count = 0;
  const token = (kind: string): string => `${kind}${id}${String.fromCharCode(97 + count++)}`;
  const endCut = cutWrites(plan.cut, (db) => !tab.page || tab.connections.has(db));
  const [action, deed] = await act({ world, device, tab, app: tab.app, id, token }, plan);
  await idle();
  const cut = endCut() ? plan.cut?.kind : undefined;
  const isWarned = tab.app.saving.peek() !== 'working';
  const isRefused = deed.isRefused === true || tab.table?.isOvertaken === true;
  if (cut === 'killed') await device.open(plan.tab);
  else if (isWarned) await (tab.page ? tab.page.app.flush() : tab.wait());
  await device.settle();
  const isPromised =
    !isRefused && !deed.isUnsure && !tab.table?.isOvertaken && !(cut === 'killed' && isWarned);
  if (tab.table) tab.table.isOvertaken = false;
  const { takes } = deed;
  const isComplete = !!takes && [...takes.base].every((one) => device.seen.has(one));
  const [owners, after] = [deed.owners ?? [me], await device.look()];
  const now = device.tabs[plan.tab] ?? tab;
  const facts = { owners, heard, before, after, isComplete, cut, isPromised };
  return [action, { world, device, tab: now, id, deed, ...facts }];
}

export async function faultsAfter(step: Step): Promise<Outcome['faults']> {
  enter(step);
  const faults: Outcome['faults'][number][] = [];
  for (const [law, check] of CHECKS)
    for await (const text of check(step)) faults.push({ law, text });
  return faults;
}

/** At the end the devices follow each other until all have seen the same, which law 4 then checks. */
function* lastSteps({ devices }: World, random: Random): Generator<Plan> {
  const pairs = devices.flatMap((_, device) => devices.map((from) => ({ device, from })));
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    for (const [index, { device, from }] of random.shuffled(pairs).entries()) {
      if ([...from.seen].every((one) => devices[device]?.seen.has(one))) continue;
      if (round === MOST_ROUNDS) throw new Error('The devices never stop changing');
      const name = `follows the feed of device ${devices.indexOf(from)}`;
      const action = { name, weight: 0, run: (turn: Turn) => followFeed(turn, from) };
      yield { id: round * 100 + index, actions: [action], device, tab: 0 };
    }
  }
}

export function datesFor(random: Random): number[] {
  return random.below(4) > 0 ? random.shuffled(YEARS_APART) : YEARS_APART.map(() => 2e12);
}

export async function openDevices(world: World): Promise<void> {
  seedCiphers(world.seed);
  for (const [index, device] of world.devices.entries()) {
    await device.open(0);
    await device.look();
    device.seen = new Set([-1 - index]);
  }
}

async function run(seed: string, plans: readonly Plan[], broken?: string): Promise<Outcome> {
  const random = randomFor(seed, 'world');
  const world = new World(seed, datesFor(random), broken);
  await openDevices(world);
  const taken: Plan[] = [];
  for (const part of [plans, lastSteps(world, random)]) {
    for (const plan of part) {
      const [action, step] = await take(world, plan);
      if (action) taken.push({ ...plan, actions: [action], cut: step.cut && plan.cut });
      const faults = await faultsAfter(step);
      if (faults.length > 0) return { taken, faults };
    }
  }
  return { taken, faults: [] };
}

export const BY_HAND: Kind = { name: 'sequences', plansFor, run };

/** The same seed always gives the same steps, ids and keys. */
export function runSequence(kind: Kind, seed: string, broken?: Break): Promise<Outcome> {
  return inBrowser(() =>
    kind.run(seed, kind.plansFor(randomFor(seed), broken?.topics), broken?.name),
  );
}

function inWords(cut: Cut | undefined): string {
  return cut ? ` (${cut.kind} at write ${cut.at})` : '';
}

/** The first fault, without the ids and numbers that dropping a step may change. */
function kindOfFault({ faults: [first] }: Outcome): string | undefined {
  return first && `${first.law} ${first.text.replace(/\w*\d\w*/g, '').slice(0, 24)}`;
}

/** Drops each step that the first fault does not need, and tells of what is left. */
export async function explain(
  kind: Kind,
  seed: string,
  failed: Outcome,
  broken?: Break,
): Promise<string> {
  let shortest = failed;
  for (const { id } of failed.taken.toReversed()) {
    const plans = shortest.taken.filter((plan) => plan.id !== id && plan.id <= STEPS);
    const outcome = await inBrowser(() => kind.run(seed, plans, broken?.name));
    if (kindOfFault(outcome) === kindOfFault(failed)) shortest = outcome;
  }
  const steps = shortest.taken.map(({ id, device, tab, actions, cut, millis, laterCut }) => {
    const ending = inWords(cut) + (millis ? `; ${millis} ms pass${inWords(laterCut)}` : '');
    return `${id}. Device ${device}, tab ${tab}: ${actions[0]?.name ?? 'does nothing'}${ending}`;
  });
  const faults = shortest.faults.slice(0, 4).map(({ law, text }) => `Law ${law}: ${text}`);
  return [`Sequence ${seed}`, ...steps, ...faults].join('\n');
}
