import { excerpt } from '../../engine/result.ts';
import type { HeadlessGame } from '../headless.ts';
import { createCoach } from './coach.ts';
import { rules } from './rules.ts';
import type { View } from './state.ts';

function draw({ cards, open, turns, mistakes, players }: View): string {
  // An accent that is stored apart from its letter takes no column.
  const textOf = (face = ''): string => excerpt(face.normalize());
  const cells = cards.map((face, position) =>
    face === null ? `[${position}]${textOf(open?.[position]?.face)}` : textOf(face),
  );
  const width = Math.max(...cells.map(({ length }) => length)) + 2;
  const columns = Math.ceil(Math.sqrt(cells.length));
  const rows = Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
    cells
      .slice(row * columns, (row + 1) * columns)
      .map((cell) => cell.padEnd(width))
      .join('')
      .trimEnd(),
  );
  const found = players.map(({ pairs }) => pairs).join(' : ');
  return [...rows, `Pairs: ${found}  Turns: ${turns}  Mistakes: ${mistakes}`].join('\n');
}

export const headless: HeadlessGame<View> = { rules, draw, createCoach };
