import { defineGame } from '../contract.ts';
import { dealing, easeOf, type Memoria } from './dealing.ts';
import { rules } from './rules.ts';
import { Help } from './view/Panels.tsx';
import { Screen } from './view/Screen.tsx';
import { describeTable, themeName } from './view/words.ts';

const PRESET_THEMES = ['nature', 'space', 'mixed', 'mono'] as const;

export const game = defineGame<Memoria>({
  rules,
  dealing: {
    ...dealing,
    presets: () =>
      PRESET_THEMES.map((theme) => ({
        label: themeName(theme),
        options: { theme, photos: '', practice: false },
      })),
  },
  infoOf: ({ faces = [] }) => ({ faces: faces.toSorted() }),
  Screen,
  Help,
  hasWelcome: true,
  describe: ({ view }) => describeTable(view),
  easeOf: ({ summary }) => easeOf(summary),
  repeatIsHelp: true,
  review: () => import('./view/reviewer.tsx'),
});
