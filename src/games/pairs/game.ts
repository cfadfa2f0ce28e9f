import { ok } from '../../engine/result.ts';
import { defineGame } from '../module.ts';
import { dailySetup } from './daily.ts';
import { rules } from './rules.ts';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';

export const game = defineGame({
  rules,
  Screen,
  Help,
  review: () => import('./view/pairs-review/reviewer.tsx'),
  daily: (day) => ok(dailySetup(day)),
  repeatIsHelp: true,
});
