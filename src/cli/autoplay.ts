import { Command } from 'commander';
import { LIMITS } from '../engine/limits.ts';
import { replay } from '../engine/playthrough.ts';
import { unwrap } from '../engine/result.ts';
import { makeSaveFile } from '../engine/save-file.ts';
import { readSavedGame, wholeNumberUpTo } from './input.ts';
import { BadInput, inEnglish, orRefuse } from './refusal.ts';
import { readSiteFile } from './site.ts';

async function autoplay(file: string, { moves = Infinity }: { moves?: number }): Promise<void> {
  const { save, game } = await readSavedGame(file);
  const log = orRefuse(replay(game.rules, save));
  const coach = await game.createCoach(log.viewAfter(0), readSiteFile);
  for (const view of log.views()) coach.see(view);

  const end = Math.min(save.moves.length + moves, LIMITS.saveMoves);
  while (log.status === 'playing' && log.moves.length < end) {
    const move = coach.suggest();
    if (move === undefined) {
      const problem = coach.refusal?.();
      if (problem) throw new BadInput(inEnglish(problem));
      process.stderr.write('parlour: The coach knows no move that helps from here.\n');
      break;
    }
    unwrap(log.play(move));
    coach.see(log.view);
  }

  const meta = log.moves.length > save.moves.length ? { ...save.meta, helped: true } : save.meta;
  process.stdout.write(orRefuse(makeSaveFile({ ...save, moves: [...log.moves], meta })));
}

export const autoplayCommand = new Command('autoplay')
  .description('let the coach play a saved game on, and print the longer save')
  .argument('<file>', 'a saved game, or - for standard input')
  .option('--moves <n>', 'stop after this many moves', wholeNumberUpTo(Number.MAX_SAFE_INTEGER))
  .action(autoplay);
