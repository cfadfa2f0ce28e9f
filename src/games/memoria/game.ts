import { ok } from '../../engine/result.ts';
import { defineGame } from '../module.ts';
import { dailySetup } from './daily.ts';
import { easeOf } from './gentle.ts';
import { rules } from './rules.ts';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';
import { describeTable } from './view/words.ts';

export const game = defineGame({
  rules,
  Screen,
  Help,
  daily: (day) => ok(dailySetup(day)),
  review: () => import('./view/memoria-review/reviewer.tsx'),
  describe: describeTable,
  easeOf: ({ summary }) => easeOf(summary),
  repeatIsHelp: true,
});
