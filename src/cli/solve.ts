import { Command, type ParseOptionsResult } from 'commander';
import type { Solver } from '../games/headless.ts';
import { orRefuse } from './refusal.ts';

const SOLVERS = import.meta.glob<Solver>('../games/*/solver/command.ts', {
  import: 'solver',
  eager: true,
});

class SolveCommand extends Command {
  /** A layout that starts with a gate is no option. A space hides its dash, and is trimmed later. */
  override parseOptions(words: string[]): ParseOptionsResult {
    return super.parseOptions(words.map((word) => (/^-.*[/.#]/.test(word) ? ` ${word}` : word)));
  }
}

function forPeople(moves: readonly string[] | null): string {
  if (!moves) return 'This layout is unsolvable.';
  if (moves.length === 0) return 'This layout is already solved.';
  const lines = moves.map((move, index) => `${String(index + 1).padStart(3)}. ${move}`);
  const count = `${moves.length} ${moves.length === 1 ? 'move' : 'moves'}`;
  return [`Solved in ${count}:`, ...lines].join('\n');
}

const [solver] = Object.values(SOLVERS) as [Solver];

export const solveCommand = new SolveCommand('solve')
  .description(solver.description)
  .argument('<layout>', `such as ${solver.example}`)
  .option('--goal <goal>', 'the piece and the place that it must reach, such as "A a4"')
  .option('--json', 'print {"moves": [...]}, or {"moves": null} where there is no solution')
  .addHelpText('after', solver.notation)
  .action((layout: string, { goal, json }: { goal?: string; json?: boolean }) => {
    const moves = orRefuse(solver.solve(layout, goal));
    console.log(json ? JSON.stringify({ moves }) : forPeople(moves));
  });
