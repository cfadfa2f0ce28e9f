import type { HeadlessGame } from '../headless.ts';
import { createCoach } from './coach/coach.ts';
import { rules, type View } from './rules.ts';

function draw({ board, score }: View): string {
  const rows = board.map((row) => row.map((cell) => String(cell || '.').padStart(7)).join(''));
  return [...rows, `Score: ${score}`].join('\n');
}

export const headless: HeadlessGame<View> = { rules, draw, createCoach };
