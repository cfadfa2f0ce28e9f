import { DAY_MILLIS } from '../../engine/day.ts';
import { cellsOf } from '../letters/cells.ts';
import { randomFor } from '../../engine/random.ts';
import type { CategoryId, DailyEntry, Pack } from './pack.ts';

/** A test holds the words of these categories in every pack, so that no past day changes. */
const DAILY_CATEGORIES: readonly CategoryId[] = [
  'animals',
  'birds',
  'sea',
  'fruits',
  'vegetables',
  'food',
  'clothes',
  'home',
  'transport',
  'nature',
];
const FEWEST_LETTERS = 3;

/** The words that a day's puzzle is drawn from, in an order that no update changes. */
export function dailyPool({ categories }: Pack): DailyEntry[] {
  return categories
    .filter(({ id }) => DAILY_CATEGORIES.includes(id))
    .flatMap(({ id, words }) => words.map((entry) => ({ ...entry, category: id })))
    .filter(({ word }) => cellsOf(word).length >= FEWEST_LETTERS)
    .sort((a, b) => (a.word < b.word ? -1 : 1));
}

/** The word for a date such as `2027-01-31`. The days go through the whole pool, then again. */
export function dailyEntry(pack: Pack, date: string): DailyEntry {
  const past = pack.pastDailies?.find(({ until }) => date <= until);
  const pool = randomFor('daily', pack.language).shuffled(past?.pool ?? dailyPool(pack));
  const turn = (Date.parse(date) / DAY_MILLIS) % pool.length;
  return pool[(turn + pool.length) % pool.length] as DailyEntry;
}
