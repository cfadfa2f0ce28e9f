import type { GameModule, Variants } from '../../games/contract.ts';
import { readLatest, readTallies, type GameResult, type Tally } from '../../data/results.ts';
import { progressText as t } from '../../platform/texts.ts';
import { drawOrLoss } from '../../play/page/score.ts';
import { solvedLevels, furthestOf } from '../journey/records.ts';

/** How one player stands in one game. */
export interface GameProgress extends Variants {
  readonly module: GameModule;
  /** The variant played most in the latest week comes first. */
  readonly tallies: readonly Tally[];
  readonly latest: GameResult | undefined;
  readonly journey: ReturnType<typeof furthestOf>;
}

export interface PerGame {
  readonly perGame: readonly GameProgress[];
}

function latestWeek({ weeks }: Tally): number {
  return weeks.at(-1)?.week ?? 0;
}

function gamesInLatestWeek(tally: Tally): number {
  const latest = tally.weeks.filter(({ week }) => week === latestWeek(tally));
  return latest.reduce((games, week) => games + week.games, 0);
}

/** Reads running totals and one result, so it costs the same however many games have been played. */
export async function readGameProgress(player: string, module: GameModule): Promise<GameProgress> {
  const [stored, [latest], solved, variants] = await Promise.all([
    readTallies(player, module.id),
    readLatest(player, { game: module.id, count: 1 }),
    solvedLevels.all(player, module.id),
    module.variants && module.variants(),
  ]);
  const { variantName = String, journeyVariant, starsHeld } = variants ?? {};
  const journey = furthestOf(solved);
  const tallies = stored.map((tally) => ({
    ...tally,
    stars:
      tally.variant === journeyVariant
        ? Math.max(tally.stars, journey.stars)
        : Math.min(tally.stars, starsHeld?.(tally.variant) ?? Infinity),
  }));
  tallies.sort(
    (one, other) =>
      latestWeek(other) - latestWeek(one) || gamesInLatestWeek(other) - gamesInLatestWeek(one),
  );
  return { ...variants, module, tallies, latest, journey, variantName };
}

export function total(
  tallies: readonly Tally[],
  figure: 'played' | 'wins' | 'helped' | 'stars' | 'millis',
): number {
  return tallies.reduce((sum, tally) => sum + tally[figure], 0);
}

export function progressIn(perGame: PerGame['perGame'], game: string): GameProgress | undefined {
  return perGame.find(({ module }) => module.id === game);
}

export function outcomeText(result: GameResult): string {
  return drawOrLoss(result) ?? t(`outcome.${result.outcome as 'won' | 'lost' | 'left'}`);
}
