import { defineGame } from '../contract.ts';
import { dealing, easeOf, infoOf, type Types } from './dealing.ts';
import { rules } from './rules.ts';
import { setupAt } from './setup.ts';
import { Preview } from './view/Board.tsx';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';
import { describeBoard, variantName } from './view/words.ts';

export const game = defineGame<Types>({
  rules,
  dealing: {
    ...dealing,
    presets: () =>
      [128, 256, 512].map((raceGoal) => ({
        label: variantName(`race-${raceGoal}`),
        options: { raceGoal },
      })),
  },
  infoOf,
  Screen,
  Preview,
  Help,
  review: () => import('./view/reviewer.tsx'),
  describe: ({ view, info }) => describeBoard(view, info.character),
  easeOf: ({ summary }) => easeOf(summary),
  countsUnfinished: ({ level, race }) => !level && !race,
  repeatIsHelp: true,
  positionOf: setupAt,
});
