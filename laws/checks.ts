// One check a law. Each gives what is wrong after a step. docs/developers/testing.md says how the
// laws are read where two people's wishes meet.
import { outline } from '../src/data/stored-record.ts';
import { firstTriesStand } from './first-tries.ts';
import {
  lineOf,
  rank,
  valuesIn,
  type Holdings,
  type Part,
  type Row,
  type State,
  type Thing,
} from './holdings.ts';
import { append, type Law, type Ledger } from './ledger.ts';
import type { Step } from './step.ts';

type Faults = Iterable<string> | AsyncIterable<string>;

const indexes = new WeakMap<Holdings, Map<string, Thing[]>>();

/** One person's copies of a thing. */
export function copiesIn(
  holdings: Holdings,
  ledger: Ledger,
  { token, owner }: Pick<Thing, 'token' | 'owner'>,
): Thing[] {
  let index = indexes.get(holdings);
  if (!index) {
    indexes.set(holdings, (index = new Map<string, Thing[]>()));
    for (const thing of holdings.things) append(index, thing.token, thing);
  }
  return index.get(token)?.filter((one) => ledger.isSame(one.owner, owner)) ?? [];
}

export function bestOf(things: readonly Thing[]): State {
  return things.reduce<State>((a, { state }) => (rank(state) > rank(a) ? state : a), 'gone');
}

interface Loss {
  readonly thing: Thing;
  readonly state: State;
  /** The tokens that now fill its field. */
  readonly successors: readonly string[];
}

/** What the device or a parcel's sender had, which is now worse off here, and which nobody deleted. */
function* losses({ world, device, deed, id, before, after, isComplete }: Step): Generator<Loss> {
  const { ledger } = world;
  for (const thing of [...before.things, ...((isComplete && deed.takes?.things) || [])]) {
    const copies = copiesIn(after, ledger, thing);
    const state = bestOf(copies);
    if (rank(state) >= rank(thing.state) || ledger.takenBack.has(thing.token)) continue;
    if (thing.row.store === 'games' && device.hasGaps) continue;
    if (state === 'binned' && copies.some(({ isReplaced }) => isReplaced)) continue;
    // Deleting a whole takes its parts, even those that another device has added meanwhile.
    const within = [thing, ...copies].flatMap((one) => one.within);
    const isMerge = deed.takes ?? (thing.state !== 'shown' && (deed.joins ?? deed.passesOn));
    const isDeleted = ledger
      .deletionsOf({ owner: thing.owner, within })
      .filter((one) => one.isForGood || state === 'binned')
      .some((one) =>
        isMerge || thing.state === 'adrift'
          ? !ledger.outlasts(thing, one, device.seen)
          : one.step === id,
      );
    if (isDeleted) continue;
    const successors = after.things
      .filter(({ place, owner }) => place === thing.place && ledger.isSame(owner, thing.owner))
      .flatMap(({ place, token }) => (place && token !== thing.token ? token : []));
    yield { thing, state, successors };
  }
}

export function* nothingIsDestroyed(step: Step): Generator<string> {
  const { replaces, takes, joins } = step.deed;
  for (const { thing, state, successors } of losses(step)) {
    // Of two texts typed in one field, neither having seen the other, one is typed over.
    const isTypedOver = replaces === 'typing' || (takes ?? joins) !== undefined;
    const isKept = replaces && (state === 'binned' || thing.token.startsWith('name of'));
    if (successors.length > 0 && (isTypedOver || isKept)) continue;
    yield `${thing.token} was ${thing.state} and is ${state}, though nobody deleted it`;
  }
}

export function* resultsAreThePlayers(step: Step): Generator<string> {
  const { world, device, deed, before, after, isPromised, cut } = step;
  const { ledger } = world;
  const added = valuesIn(after.rows, 'results').filter((row) => !before.find(row)?.value);
  const due = deed.ends?.outcomes ?? [];
  const isFor = (row: Row, [player, outcome]: readonly string[]): boolean =>
    after.idOf(String(player)) === row.owner && row.value?.outcome === outcome;
  if (!deed.takes && !deed.joins) {
    if (added.length > due.length || !added.every((row) => due.some((one) => isFor(row, one))))
      yield `a result was not earned: ${added.map(({ name }) => name).join()}`;
    // Two who were joined in the middle of their game are one person, with one result.
    const people = new Set(due.map(([player]) => after.idOf(player)));
    if (isPromised && added.length < people.size) yield 'a player has no result';
  }
  const isDaily = (id: unknown): boolean => ledger.attempts.get(String(id))?.isDaily === true;
  for (const { owner } of isDaily(deed.ends?.id) && !cut && !device.hasGaps ? added : []) {
    const earlier = valuesIn(before.rows, 'results').filter((row) => row.owner === owner);
    if (earlier.some(({ value }) => isDaily(value.id))) yield 'the daily has a second result';
  }
  // An attempt that ended in two ways on two devices keeps both endings, and counts once.
  const [results, tallies] = [valuesIn(after.rows, 'results'), valuesIn(after.local, 'tallies')];
  for (const owner of new Set([...results, ...tallies].map((row) => row.owner))) {
    const own = (rows: Row[]): Row[] => rows.filter((row) => row.owner === owner);
    const attempts = new Set(own(results).map(({ value }) => value?.id)).size;
    const played = own(tallies).reduce((sum, { value }) => sum + Number(value?.played), 0);
    if (played !== attempts) yield `${attempts} attempts are counted as ${played}`;
  }
  yield* strays(step, true);
  yield* firstTriesStand(step);
}

const EARNED = ['results', 'answers', 'journey-levels', 'class-results'];

function* strays({ world, device, after }: Step, isEarned: boolean): Generator<string> {
  for (const thing of after.things) {
    if (EARNED.includes(thing.row.store) !== isEarned || world.ledger.isOwner(thing)) continue;
    if (thing.row.store !== 'games' || !device.hasGaps) yield `${thing.token} is another player’s`;
  }
}

export async function* thingsArePrivate(step: Step): Faults {
  const { world, tab, deed, after } = step;
  const { ledger } = world;
  yield* strays(step, false);
  const sets = valuesIn(after.rows, 'sets');
  for (const { owner, name } of sets.filter(({ value }) => value.shared)) {
    if (!ledger.shared.some((one) => one.name === name && ledger.isSame(one.owner, owner)))
      yield `${name} is shared, though its owner did not share it`;
  }
  if (!tab.asleep && sets.some(({ owner, value }) => owner !== tab.me && !value.shared)) {
    const media = [...(await tab.app.visibleMedia()).values()].map(({ media: one }) => one);
    const heads = (await tab.sets()).map(({ head }) => ({ player: head.player, set: head.id }));
    for (const { player: owner, set } of [...heads, ...media]) {
      if (owner !== tab.me && !after.find({ owner, name: `sets/${set}` })?.value?.shared)
        yield `another player sees the set ${set}`;
    }
  }
  const { shows, givesOut } = deed;
  if (shows?.owners.some((owner) => !ledger.isSame(owner, shows.to)))
    yield 'what is meant for one player holds another’s things';
  if (!givesOut) return;
  const isInSet = ({ within }: Thing): boolean => within.includes(givesOut.set.name);
  const secrets = [
    ...valuesIn(after.rows, 'players').flatMap(({ owner, value }) => [owner, String(value.key)]),
    ...after.things
      .filter((one) => one.token.startsWith('whole') || (one.place && !isInSet(one)))
      .map(({ token }) => token),
  ];
  for (const secret of secrets) if (givesOut.text.includes(secret)) yield `it gives ${secret} away`;
}

/** All that must be the same on two devices, as lines. */
export function linesOf({
  rows,
  local,
  things,
}: Pick<Holdings, 'rows' | 'local' | 'things'>): string[] {
  const dailies = valuesIn(local, 'slots').filter(({ value }) => value.slot === 'daily');
  return [
    ...rows.map(({ record }) => lineOf(record)),
    ...things.map(({ owner, token, state }) => `${owner} ${token} ${state}`),
    ...valuesIn(local, 'tallies').map(({ value }) => outline(value)),
    ...dailies.flatMap(({ value }) => (value.ended ? outline({ ...value, revision: 0 }) : [])),
  ];
}

export function* tabsAgree({ device, after }: Step): Generator<string> {
  const players = valuesIn(after.rows, 'players').filter(({ state }) => state === 'shown');
  const stored = [...new Set(players.map(({ owner }) => after.idOf(owner)))].sort().join();
  for (const { app, table } of device.openTabs.filter(({ asleep }) => !asleep)) {
    const shown = app.players.peek().map(({ id }) => id);
    if (shown.sort().join() !== stored) yield 'a tab shows other players than are stored';
    if (!table || device.hasGaps) continue;
    const { player: owner, game, slot } = table.store.slot;
    const { id = '', branch = '' } =
      after.find({ owner, name: `slots/${game}/${slot}` })?.value ?? {};
    const head = after.find({ owner, name: `games/${String(id)}/${String(branch)}` });
    if (String(table.session.log?.moves) !== String(head?.value && after.movesOf(head)))
      yield 'a tab shows another game than is stored';
  }
}

export function* laterEditsStand(step: Step): Generator<string> {
  const { ledger } = step.world;
  for (const { thing, successors } of step.deed.takes ? losses(step) : []) {
    const isOlder = (token: string): boolean =>
      !ledger.broughtBack.has(token) && ledger.typedOver.get(thing.token)?.has(token) === true;
    if (successors.length > 0 && successors.every(isOlder))
      yield `${thing.token} gave way to ${successors.join()}, which it was typed over`;
  }
}

function* devicesAgree(step: Step): Faults {
  const { world, device, after } = step;
  const { ledger } = world;
  for (const { seen, holdings } of world.devices) {
    if (holdings === after || seen.size !== device.seen.size) continue;
    if (![...seen].every((one) => device.seen.has(one))) continue;
    const [here, there] = [new Set(linesOf(after)), new Set(linesOf(holdings))];
    for (const line of here) if (!there.has(line)) yield `only this device has ${line}`;
    for (const line of there) if (!here.has(line)) yield `only another device has ${line}`;
  }
  yield* laterEditsStand(step);
  // An edit that a deletion had not seen may bring the thing back. Nothing else does.
  for (const one of ledger.deletions) {
    if (!one.isPromised || !device.seen.has(one.step) || !ledger.isUncontested(one)) continue;
    if (after.find(one)?.state === 'shown') yield `${one.name} has come back by itself`;
  }
  yield* tabsAgree(step);
}

function* promisesHold({ world, deed, owners, heard, after }: Step): Generator<string> {
  const { ledger } = world;
  const [owner = '', within] = [owners[0], ['players', ...(deed.within ?? [])]];
  // A tab that has not heard of a deletion may add to what was deleted.
  const isStale = ledger.deletionsOf({ owner, within }).some(({ step }) => !heard.has(step));
  for (const token of isStale ? [] : (deed.makes ?? [])) {
    const state = bestOf(copiesIn(after, ledger, { token, owner }));
    if (state !== 'shown') yield `${token} was said to be kept, and is ${state}`;
  }
  const thingsOf = ({ owner: id, name }: Part): Thing[] =>
    after.things.filter(
      (one) => after.idOf(one.owner) === after.idOf(id) && one.within.includes(name),
    );
  for (const part of deed.bins ?? []) {
    if (after.find(part)?.state === 'shown') yield `${part.name} was said to be deleted`;
  }
  for (const part of deed.restores ?? []) {
    if (after.find(part)?.state !== 'shown') yield `${part.name} was said to be back`;
  }
  for (const { token } of deed.destroys?.flatMap(thingsOf) ?? []) {
    yield `${token} was said to be deleted for good`;
  }
  for (const [claim, isSo] of Object.entries(deed.claims?.(after) ?? {})) {
    if (!isSo) yield `it is not so that ${claim}`;
  }
}

function* allSaidIsSo(step: Step): Faults {
  const { world, device, deed, before, after, cut } = step;
  if (step.isPromised) yield* promisesHold(step);
  const contents = ({ things }: Holdings): string =>
    things.map(({ owner, token, state }) => `${owner} ${token} ${state}`).join();
  if (deed.isRefused && contents(before) !== contents(after))
    yield 'it was refused, yet something has changed';
  const left = after.loose.filter((token) => !before.loose.includes(token));
  if (left.length > 0 && cut !== 'killed') yield `the bytes of ${left.join()} were left behind`;
  if (after.damaged > before.damaged && !device.hasGaps) yield 'something is said to be damaged';
  if (device.openTabs.some(({ app }) => app.saving.peek() !== 'working'))
    yield 'saving is said to have stopped';
  for (const error of world.errors) yield `the app logged ${String((error as Error).stack)}`;
}

export const CHECKS: readonly (readonly [Law, (step: Step) => Faults])[] = [
  [1, nothingIsDestroyed],
  [2, resultsAreThePlayers],
  [3, thingsArePrivate],
  [4, devicesAgree],
  [5, allSaidIsSo],
];
