import { Command } from 'commander';
import { replay, type Playthrough } from '../engine/playthrough.ts';
import type { HeadlessGame } from '../games/headless.ts';
import { readSavedGame } from './input.ts';
import { orRefuse } from './refusal.ts';

function forPeople(game: HeadlessGame, { moves, status, view }: Playthrough): string {
  const heading = moves.length === 0 ? 'Start' : `Move ${moves.length}: ${moves.at(-1) ?? ''}`;
  const text = `${heading}${status === 'playing' ? '' : ` (${status})`}\n${game.draw(view)}\n`;
  // A save's text is untrusted, so control characters must not reach the terminal.
  return text.replace(/(?!\n)\p{Cc}/gu, ' ');
}

export const replayCommand = new Command('replay')
  .description('replay a saved game, showing the start and each move')
  .argument('<file>', 'a saved game, or - for standard input')
  .option('--json', 'print one line of {"status", "view"} for each step')
  .action(async (file: string, { json }: { json?: boolean }) => {
    const { save, game } = await readSavedGame(file);
    const print = (step: Playthrough): void => {
      const text = json
        ? JSON.stringify({ status: step.status, view: step.view })
        : forPeople(game, step);
      process.stdout.write(`${text}\n`);
    };
    orRefuse(replay(game.rules, save, print));
  });
