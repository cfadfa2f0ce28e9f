// Takes the place of `src/play/games.ts` in a tab: real rules and dealing, without the screens.
import type { Game } from '../src/games/contract.ts';
import { dealing as hangmanDealing } from '../src/games/hangman/dealing.ts';
import { rules as hangman } from '../src/games/hangman/rules.ts';
import { rules as klotski } from '../src/games/klotski/rules.ts';
import { dealing as pairsDealing } from '../src/games/pairs/dealing.ts';
import { rules as pairs } from '../src/games/pairs/rules.ts';

function withoutScreen(rules: object, dealing: object): Game {
  return { rules, dealing, infoOf: () => undefined } as unknown as Game;
}

export const DEFINITIONS = {
  hangman: withoutScreen(hangman, hangmanDealing),
  klotski: withoutScreen(klotski, {}),
  pairs: withoutScreen(pairs, pairsDealing),
};

export const GAMES = Object.entries(DEFINITIONS).map(([id, game]) => ({
  id,
  load: (): Promise<Game> => Promise.resolve(game),
}));

export const HOME_GAMES = [...GAMES];

export function gameCalled(id: string): (typeof GAMES)[number] | undefined {
  return GAMES.find((game) => game.id === id);
}
