import { readFileSync } from 'node:fs';
import { Playthrough } from '../src/engine/playthrough.ts';
import { createAdvisor } from '../src/games/2048/coach/advisor.ts';
import { MODEL_PATH } from '../src/games/2048/coach/model-file.ts';
import { analyse } from '../src/games/2048/review.ts';
import { rules } from '../src/games/2048/rules.ts';
import { deal } from '../src/games/2048/setup.ts';
import { seenIn } from '../src/games/analysis.ts';

const MOVES = 2000;
const MODEL = readFileSync(`public/${MODEL_PATH}`);

const CASES = [
  { name: '4×4, model', size: 4, cats: false, model: MODEL },
  { name: '4×4 with Cats, model', size: 4, cats: true, model: MODEL },
  { name: '4×4, no model', size: 4, cats: false, model: undefined },
  { name: '6×6', size: 6, cats: false, model: undefined },
];

/** Processor time, which other work on the machine disturbs less than it does the clock. */
async function seconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The coach's game from the first seed that lasts, with a lesser move now and then. */
async function longGame(size: number, cats: boolean): Promise<{ setup: unknown; moves: string[] }> {
  const advisor = await createAdvisor(size === 4 ? MODEL : undefined);
  for (let seed = 1; ; seed++) {
    const game = new Playthrough(rules, deal(size, { seed, cats }));
    while (game.status === 'playing' && game.moves.length < MOVES) {
      const advice = advisor.advise(game.view.board, 'quick');
      advice
        .slice(game.moves.length % 250 === 50 ? 1 : 0)
        .concat(advice)
        .some(({ direction }) => game.play(direction).ok);
    }
    if (game.moves.length === MOVES) return { setup: game.setup, moves: [...game.moves] };
  }
}

const rows = [];
for (const { name, size, cats, model } of CASES) {
  const log = await longGame(size, cats);
  const review = await seconds(() => analyse(seenIn(rules, log), model, () => undefined));
  const hints = await seconds(async () => {
    const advisor = await createAdvisor(model);
    for (const { board } of seenIn(rules, log).views) advisor.advise(board);
  });
  rows.push({
    game: name,
    'review (s)': Number(review.toFixed(2)),
    'a hint at every move (s)': Number(hints.toFixed(2)),
    ratio: Number((review / hints).toFixed(2)),
  });
}
console.log(`Reviewing a 2048 game of ${MOVES} moves, in processor time`);
console.table(rows);
