// Which games can play a set. Each game says so itself, so all of them are loaded to ask.
import type { ItemSet } from '../../content/sets/set.ts';
import type { Game, GameModule } from '../../games/contract.ts';
import { GAMES } from '../../play/games.ts';
import { isHidden } from '../../play/gentle/records.ts';
import { useLoaded } from '../../ui/loading.tsx';

export interface LoadedGame {
  readonly module: GameModule;
  readonly game: Game;
}

/** Less any that cannot be fetched, and those that a carer has hidden. */
async function loadGames(): Promise<LoadedGame[]> {
  const shown = GAMES.filter(({ id }) => !isHidden(id));
  const loads = await Promise.allSettled(
    shown.map(async (module) => ({ module, game: await module.load() })),
  );
  return loads.flatMap((load) => (load.status === 'fulfilled' ? load.value : []));
}

/** `undefined` until the games have been loaded. */
export function useGamesFor(set: ItemSet): LoadedGame[] | undefined {
  return useLoaded(loadGames, [])?.filter(({ game }) => game.dealing.accepts(set));
}

/** Why games that might be expected to play this set do not. */
export function useRefusalsOf(set: ItemSet): string[] {
  const games = useLoaded(loadGames, []) ?? [];
  return games.flatMap(({ game: { dealing } }) =>
    dealing.accepts(set) ? [] : (dealing.whyNot?.(set) ?? []),
  );
}
