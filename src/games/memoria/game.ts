import { defineGame } from '../contract.ts';
import { dealing, easeOf, type Memoria } from './dealing.ts';
import { rules } from './rules.ts';
import { Help } from './view/Panels.tsx';
import { Screen } from './view/Screen.tsx';
import { describeTable, themeName } from './view/words.ts';

const QUICK_THEMES = ['nature', 'space', 'mixed', 'mono'] as const;

export const game = defineGame<Memoria>({
  rules,
  dealing,
  infoOf: ({ faces = [] }) => ({ faces: faces.toSorted() }),
  Screen,
  Help,
  hasWelcome: true,
  describe: ({ view }) => describeTable(view),
  easeOf: ({ summary }) => easeOf(summary),
  quickDeals: () =>
    QUICK_THEMES.map((theme) => ({
      label: themeName(theme),
      options: { theme, photos: '', practice: false },
    })),
  repeatIsHelp: true,
  review: () => import('./view/reviewer.tsx'),
});
