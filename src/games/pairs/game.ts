import { ok } from '../../engine/result.ts';
import { defineGame } from '../module.ts';
import { dailySetup } from './daily.ts';
import { easeOf } from './gentle.ts';
import { rules } from './rules.ts';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';
import { describeBoard } from './view/words.ts';

export const game = defineGame({
  rules,
  Screen,
  Help,
  review: () => import('./view/pairs-review/reviewer.tsx'),
  daily: (day) => ok(dailySetup(day)),
  describe: describeBoard,
  easeOf: ({ view }) => easeOf(view),
  repeatIsHelp: true,
});
