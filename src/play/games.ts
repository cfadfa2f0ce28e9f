import type { Summary } from '../engine/rules.ts';
import { hangman } from '../games/hangman/index.ts';
import { klotski } from '../games/klotski/index.ts';
import { game2048 } from '../games/2048/index.ts';
import { memoria } from '../games/memoria/index.ts';
import type { GameModule } from '../games/contract.ts';
import { pairs } from '../games/pairs/index.ts';
import { spelling } from '../games/spelling/index.ts';
import { message } from '../platform/messages.ts';
import { gentle } from '../data/preferences.ts';
import { isHidden } from './gentle/records.ts';

/** Every game, in the home page's order. */
export const GAMES: readonly GameModule[] = [pairs, memoria, klotski, game2048, hangman, spelling];

/** The games with a card on the home page. The others are offered from a set. */
export const HOME_GAMES = GAMES.filter(({ Cover }) => Cover);

/** The game that a list's link opens if it names none. */
export const WORD_GAME = hangman.id;

/** The games that appear for this player. Hiding them all would leave nothing to do, so it hides none. */
export function shownGames(): readonly GameModule[] {
  const shown = HOME_GAMES.filter(({ id }) => !isHidden(id));
  return shown.length > 0 ? shown : HOME_GAMES;
}

export function gameCalled(id: string): GameModule | undefined {
  return GAMES.find((game) => game.id === id);
}

/** What a result's figure is called. A game may count a score in one variant and moves in another. */
export function measureName(game: string, best: Summary['best'] | undefined): string {
  return message(`${game}.measure`, { lowest: String(best === 'lowest-win') });
}

export function nameOf(id: string): string {
  const name = gentle.value && gameCalled(id)?.hasGentleName ? 'gentleName' : 'name';
  return message(`${id}.cover.${name}`);
}
