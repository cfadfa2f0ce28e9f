import { defineGame } from '../contract.ts';
import { deal, dealing, easeOf, type Pairs } from './dealing.ts';
import { rules } from './rules.ts';
import { faceOf } from './setup.ts';
import { Screen } from './view/Screen.tsx';
import { seatsToday } from './view/Seats.tsx';
import { Help } from './view/Welcome.tsx';
import { describeBoard, t } from './view/words.ts';

export const game = defineGame<Pairs>({
  rules,
  dealing: {
    ...dealing,
    deal: (options, seed, set) =>
      deal({ ...options, seats: seatsToday(options), capitals: t('capitals') }, seed, set),
    presets: () =>
      [4, 8, 12].map((pairs) => ({ label: t('pairCount', { count: pairs }), options: { pairs } })),
  },
  infoOf: ({ cards, deck, language }) => ({ faces: cards.map(faceOf).sort(), deck, language }),
  Screen,
  Help,
  hasWelcome: true,
  describe: describeBoard,
  easeOf,
  repeatIsHelp: true,
  review: () => import('./view/reviewer.tsx'),
});
