import { ok } from '../../engine/result.ts';
import { defineGame } from '../module.ts';
import { rules } from './rules.ts';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';
import { solver } from './view/solver.ts';

export const game = defineGame({
  rules,
  Screen,
  Help,
  review: () => import('./view/klotski-review/reviewer.tsx'),
  daily: async (day) => ok(await solver.ask((worker) => worker.dailySetup(day))),
  positionOf: ({ layout }) => ({ layout }),
});
