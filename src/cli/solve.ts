import { Command } from 'commander';
import { parseLayout } from '../games/klotski/layout.ts';
import { makeMove } from '../games/klotski/moves.ts';
import { solve } from '../games/klotski/solver/solve.ts';
import { orRefuse } from './refusal.ts';

const NOTATION = `
A layout is five rows of four cells joined by "/": a letter for each piece, "." for a free cell.
A move such as "G b5" names a piece and the new place of its top-left cell: columns a-d, rows 1-5.

Example:
  parlour solve ABBC/ABBC/DEEF/DGHF/I..J`;

function forPeople(moves: readonly string[] | undefined): string {
  if (!moves) return 'This layout is unsolvable.';
  if (moves.length === 0) return 'This layout is already solved.';
  const lines = moves.map((move, index) => `${String(index + 1).padStart(3)}. ${move}`);
  return [`Solved in ${moves.length} ${moves.length === 1 ? 'move' : 'moves'}:`, ...lines].join(
    '\n',
  );
}

export function solveCommand(): Command {
  return new Command('solve')
    .description('find a shortest solution of a Klotski layout')
    .argument('<layout>', 'such as ABBC/ABBC/DEEF/DGHF/I..J')
    .option('--json', 'print {"moves": [...]}, or {"moves": null} where there is no solution')
    .addHelpText('after', NOTATION)
    .action((layout: string, { json }: { json?: boolean }) => {
      const moves = solve(orRefuse(parseLayout(layout)))?.map(makeMove);
      console.log(json ? JSON.stringify({ moves: moves ?? null }) : forPeople(moves));
    });
}
