import { dailyEntry } from '../../content/packs/daily.ts';
import { ok } from '../../engine/result.ts';
import { defineGame } from '../module.ts';
import { easeOf } from './gentle.ts';
import { rules } from './rules.ts';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';
import { settingsSchema } from './view/settings.ts';
import { describe } from './view/speech.ts';
import { stockShelf } from './view/words/shelf.ts';

export const game = defineGame({
  rules,
  Screen,
  Help,
  describe,
  easeOf: ({ view }) => easeOf(view),
  review: () => import('./view/hangman-review/reviewer.tsx'),
  repeatIsHelp: true,
  async daily(day, host) {
    const pack = await stockShelf(host.settings(settingsSchema));
    return pack.ok ? ok({ ...dailyEntry(pack.value, day), language: pack.value.language }) : pack;
  },
});
