import * as v from 'valibot';
import type { Summary } from '../engine/rules.ts';
import type { Score } from '../engine/score.ts';
import { keysUnder } from './database.ts';
import { currentPlayerId, defineRecord } from './define-record.ts';
import { derivations, type Door, type Written } from './door.ts';
import { collect } from './live-records.ts';
import { readRows, wholeRecords } from './rows.ts';
import { byEnding, findBranch } from './slots.ts';
import { byOutline, contentOf } from './stored-record.ts';
import { weekSchema, weeksWith } from './weeks.ts';

/** How one game ended. Its log is kept under the same id. */
export interface GameResult extends Score, Omit<Summary, 'helped'> {
  readonly id: string;
  readonly player: string;
  readonly game: string;
  /** The fingerprint of its setup. */
  readonly deal: string;
  /** Where higher is better, what was reached before the first help. It can still be the best. */
  readonly unhelpedMeasure?: number;
  readonly endedAt: number;
}

/** Where a game ended in two ways on two devices, each branch has its result. */
export type StoredResult = GameResult & { readonly branch: string };

/** A time that a `Date` can hold. */
export const momentSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const resultSchema = v.object({
  id: v.string(),
  branch: v.string(),
  player: v.string(),
  game: v.string(),
  deal: v.string(),
  variant: v.string(),
  measure: v.number(),
  best: v.picklist(['lowest-win', 'highest']),
  par: v.exactOptional(v.number()),
  stars: v.exactOptional(v.number()),
  details: v.exactOptional(v.record(v.string(), v.union([v.string(), v.number()]))),
  outcome: v.picklist(['won', 'drawn', 'lost', 'left']),
  helped: v.boolean(),
  unhelpedMeasure: v.exactOptional(v.number()),
  millis: v.number(),
  endedAt: momentSchema,
});

const resultRecords = defineRecord({
  store: 'results',
  key: ['player', 'id', 'branch'],
  schema: resultSchema,
  merge: (one, other) => ((one.endedAt - other.endedAt || byOutline(one, other)) < 0 ? one : other),
  lookups: ({ game, deal, endedAt }) => [
    ['time', endedAt],
    ['game', game, endedAt],
    ['deal', deal],
  ],
});

/** A result never changes. */
export function putResult(result: StoredResult): void {
  resultRecords.update([result.player, result.id, result.branch], (old) =>
    old ? undefined : result,
  );
}

const tallySchema = v.object({
  player: v.string(),
  game: v.string(),
  variant: v.string(),
  played: v.number(),
  wins: v.number(),
  millis: v.number(),
  /** The best measure and the most stars, among games played without help. */
  best: v.optional(v.number()),
  stars: v.number(),
  /** The par of the deal that the best was set on, or until then of the latest. */
  par: v.optional(v.number()),
  /** When the game ended that `par` is from. It settles ties, so results may come in any order. */
  parAt: v.optional(v.number()),
  helped: v.number(),
  weeks: v.array(weekSchema),
});

/** The running totals of one player in one variant of a game, so no page has to add up results. */
export type Tally = v.InferOutput<typeof tallySchema>;

const tallyRecords = defineRecord({
  store: 'tallies',
  key: ['player', 'game', 'variant'],
  schema: tallySchema,
  local: true,
});

function ownMeasure({ helped, measure, unhelpedMeasure = 0 }: GameResult): number {
  return helped ? unhelpedMeasure : measure;
}

export function setsRecord(result: GameResult, tally: Tally | undefined): boolean {
  if (result.best === 'highest') return ownMeasure(result) > (tally?.best ?? 0);
  if (result.helped) return false;
  const allowance = (result.par ?? 0) - (tally?.par ?? result.par ?? 0);
  return result.outcome === 'won' && result.measure - allowance < (tally?.best ?? Infinity);
}

/** Of two results as good as each other, the best is the earlier one's. */
function isEarlierBest(result: GameResult, tally: Tally | undefined): boolean {
  if (tally?.best === undefined || result.endedAt >= (tally.parAt ?? 0)) return false;
  if (result.best === 'highest') return ownMeasure(result) === tally.best;
  const allowance = (result.par ?? 0) - (tally.par ?? result.par ?? 0);
  return !result.helped && result.outcome === 'won' && result.measure - allowance === tally.best;
}

/** Of two endings of one attempt, the `repeat` can set a best, but is no further game. */
export function withResult(tally: Tally | undefined, result: GameResult, repeat = false): Tally {
  const { player, game, variant, helped } = result;
  const record = setsRecord(result, tally) || isEarlierBest(result, tally);
  const isLatest = tally?.best === undefined && result.endedAt >= (tally?.parAt ?? 0);
  const sums = tally ?? { played: 0, wins: 0, millis: 0, helped: 0, weeks: [] };
  return {
    ...sums,
    ...{ player, game, variant },
    ...(!repeat && {
      played: sums.played + 1,
      wins: sums.wins + (result.outcome === 'won' ? 1 : 0),
      millis: sums.millis + result.millis,
      helped: sums.helped + (helped ? 1 : 0),
      weeks: weeksWith(sums.weeks, result),
    }),
    best: record ? ownMeasure(result) : tally?.best,
    stars: Math.max(tally?.stars ?? 0, helped ? 0 : (result.stars ?? 0)),
    ...(record || isLatest ? { par: result.par, parAt: result.endedAt } : { par: tally?.par }),
  };
}

/** An attempt counts by its first ending, or failing that by where it was given up. */
function talliesOf(results: readonly StoredResult[], earlier: readonly Tally[]): Tally[] {
  const isLeft = ({ outcome }: GameResult): number => Number(outcome === 'left');
  const [tallies, counted] = [new Map<string, Tally>(), new Set<string>()];
  for (const result of results.toSorted((a, b) => isLeft(a) - isLeft(b) || byEnding(a, b))) {
    const { variant, id } = result;
    const tally = tallies.get(variant) ?? earlier.find((one) => one.variant === variant);
    tallies.set(variant, withResult(tally, result, counted.has(id)));
    counted.add(id);
  }
  return [...tallies.values()];
}

/** New attempts are added on. After anything else, the game's totals are added up again. */
async function addUp(door: Door, player: string, game: string, written: Written[]): Promise<void> {
  const [results, stored] = [resultRecords.in(door), await tallyRecords.in(door).all(player, game)];
  const added = resultRecords.valuesOf(
    written.flatMap(({ before, after }) => (before ? [] : after)),
  );
  const endings = added.map(({ id }) => door.store.count(keysUnder('results', player, id)));
  // A join brings the other player's totals along with their results.
  const isJoined = door.written.some(({ after, arrived }) => arrived && after.key[0] === 'tallies');
  const isNew =
    !isJoined &&
    (await Promise.all(endings)).filter((count) => count === 1).length === written.length;
  const tallies = isNew
    ? talliesOf(added, stored)
    : talliesOf(await results.lookUp(player, 'game', game), []);
  const writes = collect(() => {
    for (const { variant } of isNew ? [] : stored) tallyRecords.discard(player, game, variant);
    tallyRecords.put(...tallies);
  });
  await door.write(writes);
}

derivations.set('results', async (door, written) => {
  const groups = new Map<string, Written[]>();
  for (const one of written) {
    const { player, game } = contentOf(one.after) ?? contentOf(one.before) ?? {};
    const name = JSON.stringify([player, game]);
    if (game !== undefined && !groups.get(name)?.push(one)) groups.set(name, [one]);
  }
  for (const [name, group] of groups)
    await addUp(door, ...(JSON.parse(name) as [string, string]), group);
});

/** For a view of results or totals, which another tab or device may add to. */
export const resultChanges = { revision: resultRecords.revision };

export function readTallies(player: string, game: string): Promise<Tally[]> {
  return tallyRecords.all(player, game);
}

function lookUp(player: string, ...start: string[]): Promise<StoredResult[]> {
  return readRows((rows) => resultRecords.in(rows).lookUp(player, ...start), []);
}

export async function hasPlayedDeal(player: string, deal: string): Promise<boolean> {
  return (await lookUp(player, 'deal', deal)).length > 0;
}

/** All of a player's results, the earliest first. */
export function readHistory(player: string): Promise<StoredResult[]> {
  return lookUp(player, 'time');
}

interface Stretch {
  /** Every game, if left out. */
  readonly game?: string | undefined;
  readonly skip?: number;
  readonly count: number;
}

/** Some of a player's results, the latest first. It reads no others. */
export function readLatest(player: string, stretch: Stretch): Promise<StoredResult[]> {
  const { game, skip = 0, count } = stretch;
  return readRows(async ({ store }) => {
    const range = keysUnder('results', player, ...(game ? ['game', game] : ['time']));
    let cursor = await store.index('lookups').openCursor(range, 'prev');
    if (cursor && skip > 0) cursor = await cursor.advance(skip);
    const found: unknown[] = [];
    while (cursor && found.push(cursor.value) < count) cursor = await cursor.continue();
    return resultRecords.valuesOf(wholeRecords(found));
  }, []);
}

/** One of a player's results, by its game's id or its `branchId`. */
export function readResultOf(player: string, name: string): Promise<StoredResult | undefined> {
  return findBranch(name, (id) => resultRecords.all(player, id));
}

/** As `readResultOf`, for the current player. */
export function readResult(name: string): Promise<StoredResult | undefined> {
  return readResultOf(currentPlayerId.peek(), name);
}
