import { defineGame } from '../contract.ts';
import { turns, dealing, setOf, type HangmanOptions, type HangmanTypes } from './dealing.ts';
import { easeOf } from './gentle.ts';
import { infoOf } from './info.ts';
import { rules } from './rules.ts';
import { askForWord } from './view/dialogs/SecretWord.tsx';
import { Help, Screen } from './view/Screen.tsx';
import { packLanguageOf } from './view/settings.ts';
import { describe, whyNot } from './view/text.ts';

function withLanguage(options: HangmanOptions): HangmanOptions {
  return { ...options, language: packLanguageOf(options) };
}

export const game = defineGame<HangmanTypes>({
  rules,
  dealing: {
    ...dealing,
    setOf: (options) => setOf(withLanguage(options)),
    daily: (day, options) => dealing.daily(day, withLanguage(options)),
    whyNot,
    turns: {
      ...turns,
      secret: ({ level }) => askForWord(level),
    },
  },
  infoOf,
  Screen,
  Help,
  describe: ({ view }) => describe(view),
  easeOf: ({ view }, prompts) => easeOf(view, prompts),
  repeatIsHelp: true,
  review: () => import('./view/reviewer.tsx'),
});
