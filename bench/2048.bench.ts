// `npm run bench -- 2048 [GAMES]`. Games are played by the real rules, from seeds 1, 2, 3 …

import { readFileSync } from 'node:fs';
import { unwrap } from '../src/engine/result.ts';
import type { Board } from '../src/games/2048/board.ts';
import type { Effort } from '../src/games/2048/coach/advice.ts';
import { createAdvisor, type Advisor } from '../src/games/2048/coach/advisor.ts';
import { MODEL_BYTES, MODEL_PATH } from '../src/games/2048/coach/model-file.ts';
import { rules } from '../src/games/2048/rules.ts';
import { deal } from '../src/games/2048/setup.ts';
import type { Direction } from '../src/games/2048/slide.ts';
import { plainExpectimax } from './2048/plain-expectimax.ts';

type Player = (board: Board) => Direction | undefined;

interface Trial {
  readonly games: number;
  readonly size?: number;
  readonly cats?: boolean;
  readonly mostMoves?: number;
}

interface Outcome {
  readonly score: number;
  readonly highest: number;
  readonly moves: number;
  readonly thinking: number;
}

/** The processor's time, which a busy machine does not inflate as it does the clock's. */
function cpuMillis(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function play(
  player: Player,
  seed: number,
  { size = 4, cats, mostMoves = Infinity }: Trial,
): Outcome {
  let state = rules.start(deal(size, { seed, cats }));
  let thinking = 0;
  while (rules.status(state) === 'playing' && state.turn < mostMoves) {
    const start = cpuMillis();
    const direction = player(state.board);
    thinking += cpuMillis() - start;
    if (!direction) throw new Error(`No move was offered in game ${seed}.`);
    state = unwrap(rules.play(state, direction)).state;
  }
  return { score: state.score, highest: state.highest, moves: state.turn, thinking };
}

function measure(player: Player, trial: Trial): Record<string, number> {
  const { games } = trial;
  const outcomes = Array.from({ length: games }, (_, game) => {
    if (process.stderr.isTTY) process.stderr.write(`Game ${game + 1} of ${games}   \r`);
    return play(player, game + 1, trial);
  });
  const mean = (figure: (outcome: Outcome) => number): number =>
    outcomes.reduce((sum, outcome) => sum + figure(outcome), 0) / games;
  const score = mean((outcome) => outcome.score);
  const variance = mean((outcome) => (outcome.score - score) ** 2);
  const reached = [2048, 8192, 16384, 32768].map((tile): [string, number] => [
    `${tile} %`,
    Math.round(100 * mean(({ highest }) => Number(highest >= tile))),
  ]);
  return {
    games,
    'mean score': Math.round(score),
    '± s.e.': games > 1 ? Math.round(Math.sqrt(variance / (games - 1))) : NaN,
    ...Object.fromEntries(reached),
    'ms a move': Number((mean(({ thinking }) => thinking) / mean(({ moves }) => moves)).toFixed(3)),
  };
}

function following(advisor: Advisor, effort: Effort = 'normal'): Player {
  return (board) => advisor.advise(board, effort)[0]?.direction;
}

const games = Number(process.argv[2] ?? 100);
if (!Number.isInteger(games) || games < 1) {
  console.error(`The number of games must be a whole number from 1, not “${process.argv[2]}”.`);
  process.exit(1);
}

const loadStart = cpuMillis();
const model = await createAdvisor(readFileSync(`public/${MODEL_PATH}`));
console.log(`Model: ${MODEL_BYTES} bytes, ready in ${Math.round(cpuMillis() - loadStart)} ms`);

console.log('Classic 4×4 (target: 260,000, 8192 in 95%, 16384 in 50%, at most 2 ms a move)');
const coach = measure(following(model), { games });
const baseline = measure(plainExpectimax, { games });
console.table({ coach, 'plain expectimax': baseline });
const ratio = (name: string): string => (Number(coach[name]) / Number(baseline[name])).toFixed(1);
console.log(
  `The coach scores ${ratio('mean score')}× as much, in ${ratio('ms a move')}× the time a move.`,
);

const heuristic = following(await createAdvisor());
const few = Math.ceil(games / 20);
console.log('Other efforts, modes and sizes');
console.table({
  '4×4, quick': measure(following(model, 'quick'), { games: few }),
  '4×4, Cat': measure(following(model), { games: few, cats: true }),
  '4×4, no model': measure(heuristic, { games: few }),
  '3×3': measure(heuristic, { games: few, size: 3 }),
  '5×5, 1,200 moves': measure(heuristic, { games: few, size: 5, mostMoves: 1200 }),
  '6×6, 1,200 moves': measure(heuristic, { games: few, size: 6, mostMoves: 1200 }),
});
