import { ok } from '../../engine/result.ts';
import { defineGame } from '../module.ts';
import { dailySetup } from './daily.ts';
import { easeOf } from './gentle.ts';
import { rules } from './rules.ts';
import { describeBoard } from './view/Board.tsx';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';

export const game = defineGame({
  rules,
  Screen,
  Help,
  review: () => import('./view/2048-review/reviewer.tsx'),
  daily: (day) => ok(dailySetup(day)),
  describe: describeBoard,
  easeOf: ({ summary }) => easeOf(summary),
  countsUnfinished: true,
  repeatIsHelp: true,
  positionOf: ({ board }, setup) => ({ ...setup, board }),
});
