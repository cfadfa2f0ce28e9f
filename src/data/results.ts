import * as v from 'valibot';
import type { Summary } from '../engine/rules.ts';
import type { Score } from '../engine/score.ts';
import { keysUnder, type Writing } from './database.ts';
import { checked, read, readAll, stamped } from './reads.ts';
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

/** A time that a `Date` can hold. */
export const momentSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const resultSchema = v.object({
  id: v.string(),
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

export function wholeResults(records: readonly unknown[]): GameResult[] {
  return records.flatMap((record) => checked('results', resultSchema, record) ?? []);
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
  helped: v.optional(v.number(), 0),
  weeks: v.optional(v.array(weekSchema), []),
});

/** The running totals of one player in one variant of a game, so no page has to add up results. */
export type Tally = v.InferOutput<typeof tallySchema>;

function ownMeasure({ helped, measure, unhelpedMeasure = 0 }: GameResult): number {
  return helped ? unhelpedMeasure : measure;
}

export function setsRecord(result: GameResult, tally: Tally | undefined): boolean {
  if (result.best === 'highest') return ownMeasure(result) > (tally?.best ?? 0);
  if (result.helped) return false;
  const allowance = (result.par ?? 0) - (tally?.par ?? result.par ?? 0);
  return result.outcome === 'won' && result.measure - allowance < (tally?.best ?? Infinity);
}

export function withResult(tally: Tally | undefined, result: GameResult): Tally {
  const { player, game, variant } = result;
  const record = setsRecord(result, tally);
  return {
    player,
    game,
    variant,
    played: (tally?.played ?? 0) + 1,
    wins: (tally?.wins ?? 0) + (result.outcome === 'won' ? 1 : 0),
    millis: (tally?.millis ?? 0) + result.millis,
    best: record ? ownMeasure(result) : tally?.best,
    stars: Math.max(tally?.stars ?? 0, result.helped ? 0 : (result.stars ?? 0)),
    par: record || tally?.best === undefined ? result.par : tally.par,
    helped: (tally?.helped ?? 0) + (result.helped ? 1 : 0),
    weeks: weeksWith(tally?.weeks ?? [], result),
  };
}

export function readTallies(player: string, game: string): Promise<Tally[]> {
  return readAll('tallies', tallySchema, () => keysUnder(player, game));
}

export async function hasPlayedDeal(player: string, deal: string): Promise<boolean> {
  return (await read((db) => db.countFromIndex('results', 'deal', [player, deal]), 0)) > 0;
}

interface Stretch {
  /** Every game, if left out. */
  readonly game?: string | undefined;
  readonly skip?: number;
  readonly count: number;
}

/** Some of a player's results, the latest first. It reads no others. */
export async function readLatest(player: string, stretch: Stretch): Promise<GameResult[]> {
  const { game, skip = 0, count } = stretch;
  const records = await read(async (db) => {
    const index = db.transaction('results').store.index(game ? 'game' : 'time');
    let cursor = await index.openCursor(keysUnder(player, ...(game ? [game] : [])), 'prev');
    if (cursor && skip > 0) cursor = await cursor.advance(skip);
    const found: unknown[] = [];
    while (cursor && found.push(cursor.value) < count) cursor = await cursor.continue();
    return found;
  }, []);
  return wholeResults(records);
}

/** All of a player's results, the earliest first. */
export async function readHistory(player: string): Promise<GameResult[]> {
  return wholeResults(
    await read((db) => db.getAllFromIndex('results', 'time', keysUnder(player)), []),
  );
}

export async function readResult(id: string): Promise<GameResult | undefined> {
  return wholeResults([await read((db) => db.get('results', id), undefined)])[0];
}

export async function hasResult(id: string): Promise<boolean> {
  return (await read((db) => db.count('results', id), 0)) > 0;
}

export async function isCounted(writing: Writing, id: string): Promise<boolean> {
  return (await writing.objectStore('results').getKey(id)) !== undefined;
}

/** Stores a result and adds it to the totals, unless its game already has one. */
export async function countOnce(writing: Writing, result: GameResult): Promise<void> {
  if (await isCounted(writing, result.id)) return;
  const tallies = writing.objectStore('tallies');
  const stored = await tallies.get([result.player, result.game, result.variant]);
  await writing.objectStore('results').put(stamped(result));
  await tallies.put(stamped(withResult(checked('tallies', tallySchema, stored), result)));
}
