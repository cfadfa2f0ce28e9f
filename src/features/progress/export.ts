import { csvText } from '../../content/lists/csv.ts';
import { dayAt } from '../../platform/dates.ts';
import { saveFile } from '../../platform/files.ts';
import { readHistory, type GameResult } from '../../data/results.ts';
import type { Player } from '../../data/players.ts';
import { progressText as t } from '../../platform/texts.ts';
import { measureName, nameOf } from '../../play/games.ts';
import { playerName } from '../../play/player-name.ts';
import { outcomeText, progressIn, type GameProgress } from './game-progress.ts';

type Cell = string | number | undefined;

/** Local time, in the form that spreadsheets read as a date. */
function timestamp(millis: number): string {
  const moment = new Date(millis);
  return `${dayAt(moment)} ${moment.toTimeString().slice(0, 8)}`;
}

/** Saves every game of one player, a row each. */
export async function exportHistory(
  player: Player,
  perGame: readonly GameProgress[],
): Promise<void> {
  const name = playerName(player);
  const columns: [heading: string, cellOf: (result: GameResult) => Cell][] = [
    [t('date'), ({ endedAt }) => timestamp(endedAt)],
    [t('player'), () => name],
    [t('game'), ({ game }) => nameOf(game)],
    [t('kind'), ({ game, variant }) => progressIn(perGame, game)?.variantName(variant)],
    [t('result'), outcomeText],
    [t('measure'), ({ game, best }) => measureName(game, best)],
    [t('value'), ({ measure }) => measure],
    [t('par'), ({ par }) => par],
    [t('stars'), ({ stars, helped }) => (helped ? undefined : stars)],
    [t('seconds'), ({ millis }) => Math.round(millis / 1000)],
    [t('helped'), ({ helped }) => Number(helped)],
    [t('word'), ({ details }) => details?.word],
  ];
  const results = await readHistory(player.id);
  const rows = results.map((result) => columns.map(([, cellOf]) => cellOf(result)));
  const text = csvText([columns.map(([heading]) => heading), ...rows]);
  const file = `parlour-${name.replace(/\s/g, '-')}-${dayAt()}.csv`;
  saveFile(file, text, 'text/csv');
}
