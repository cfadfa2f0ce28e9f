import { ok } from '../../engine/result.ts';
import { defineGame } from '../module.ts';
import { positionOf } from './layout.ts';
import { rules } from './rules.ts';
import { Help } from './view/Help.tsx';
import { easeOfGame } from './view/prompts.ts';
import { Screen } from './view/Screen.tsx';
import { solver } from './view/solver.ts';
import { describe } from './view/words.ts';

export const game = defineGame({
  rules,
  Screen,
  Help,
  review: () => import('./view/klotski-review/reviewer.tsx'),
  daily: async (day) => ok(await solver.ask((worker) => worker.dailySetup(day))),
  describe: ({ layout }) => describe(positionOf(layout)),
  easeOf: easeOfGame,
  positionOf: ({ layout }) => ({ layout }),
});
