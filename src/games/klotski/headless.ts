import type { HeadlessGame } from '../headless.ts';
import { createCoach } from './coach.ts';
import { rules, type View } from './rules.ts';

function draw({ layout, moves }: View): string {
  const rows = layout.split('/').map((row, index) => `${index + 1} ${Array.from(row).join(' ')}`);
  return ['  a b c d', ...rows, `Moves: ${moves}`].join('\n');
}

export const headless: HeadlessGame<View> = { rules, draw, createCoach };
