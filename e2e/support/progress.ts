import type { Page } from '@playwright/test';
import { randomFor } from '../../src/engine/random.ts';
import { LEVELS } from '../../src/games/klotski/levels.ts';
import type { GameResult } from '../../src/data/results.ts';

const WORDS = `rhythm lynx jigsaw giraffe squirrel pyjamas knuckle yacht zebra wizard oxygen
  biscuit kayak walrus puzzle igloo`.split(/\s+/);
const HALF_YEAR = 182 * 86_400_000;
const LAST_GAME = Date.UTC(2021, 0, 31, 12);

export function resultOf(changes: Partial<GameResult>, index = 0): GameResult {
  return {
    ...{ id: `game-${index}`, player: '', game: 'pairs', deal: `deal-${index}`, variant: '8' },
    ...{ measure: 0, best: 'lowest-win', outcome: 'won', helped: false, millis: 60_000 },
    endedAt: LAST_GAME + index,
    ...changes,
  };
}

/** Half a year of all five games, by a player who slowly improves. */
export function halfYearOf(count: number): GameResult[] {
  const random = randomFor(1, 'progress');
  const oneOf = <T>(...choices: T[]) => choices[random.below(choices.length)] as T;
  return Array.from({ length: count }, (_, index) => {
    const helped = random.below(12) === 0;
    const skill = (0.55 * index) / count + random.below(30) / 100 + (helped ? 0.15 : 0);
    const slips = (most: number) => Math.round(most * (1 - skill));
    const stars = 1 + Math.floor(skill * 2.9);
    const level = oneOf<{ layout: string; fewest: number }>(
      { layout: 'easy', fewest: 10 + random.below(16) },
      ...LEVELS.slice(0, 1),
    );
    const games: Partial<GameResult>[] = [
      { game: 'pairs', variant: oneOf('8', '8', '8', '12'), measure: slips(14), stars },
      {
        ...{ game: 'memoria', variant: oneOf('space', 'space', 'sea'), best: 'highest', stars },
        ...{ measure: 8 - slips(7), outcome: skill > 0.75 ? 'won' : 'lost' },
      },
      {
        ...{ game: 'klotski', variant: level.layout, par: level.fewest, stars },
        measure: level.fewest + slips(24),
      },
      {
        ...{ game: '2048', variant: oneOf('cat-4', 'cat-4', 'classic-4'), best: 'highest' },
        ...{ measure: 4 * Math.round(5000 * skill ** 2), outcome: skill > 0.8 ? 'won' : 'lost' },
      },
      {
        ...{ game: 'hangman', variant: 'en', outcome: slips(11) >= 10 ? 'lost' : 'won' },
        ...{ measure: Math.min(10, slips(11)), details: { word: oneOf(...WORDS), language: 'en' } },
      },
    ];
    const endedAt = Math.round(LAST_GAME - HALF_YEAR * (1 - index / count));
    const millis = 40_000 + random.below(200_000);
    return resultOf({ ...games[index % games.length], helped, endedAt, millis }, index);
  });
}

/** Stores results, the current player's unless they name one, by the way that unsaved play comes in after a reload. */
export async function storeResults(page: Page, results: GameResult[]) {
  await page.getByRole('heading', { name: 'Parlour' }).waitFor();
  await page.evaluate((json) => {
    const current = sessionStorage.getItem('parlour.player');
    const lines = (JSON.parse(json) as GameResult[]).map((result) => {
      const value = { ...result, player: result.player || current, branch: 'b' };
      return ['records', ['results', value.player, value.id, 'b'], { edits: [{ at: 1, value }] }];
    });
    const header = { kind: 'parlour-backup', format: 3, createdAt: 0, records: lines.length };
    sessionStorage.setItem(
      'parlour.unsaved',
      [header, ...lines].map((line) => JSON.stringify(line)).join('\n'),
    );
  }, JSON.stringify(results));
  await page.evaluate('parlourSaved()');
  await page.reload();
  await page.getByRole('heading', { name: 'Parlour' }).waitFor();
}

export async function openProgress(page: Page, results: GameResult[]) {
  await page.goto('#/');
  await storeResults(page, results);
  await page.getByRole('link', { name: 'Progress' }).click();
  await page
    .getByRole('link', { name: /Review/ })
    .first()
    .waitFor();
}
