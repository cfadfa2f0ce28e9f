import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

const SOURCE = normalizePath(join(import.meta.dirname, '../../src'));
const GAME_PAGE = `${SOURCE}/play/page/PlayPage.tsx`;
/** Sharing a file saves more than the other games lose by fetching code that they do not use. */
const MOST_GAMES = 4;

interface Graph {
  getModuleInfo(id: string): { readonly importedIds: readonly string[] } | null;
}

/** A module, and all that must arrive before it can run. */
function needs(graph: Graph, entry: string): Set<string> {
  const found = new Set([entry]);
  for (const id of found) {
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  }
  return found;
}

/** The file for each module that games share: the play page's, or one for just those games. */
function sharedFiles(graph: Graph): Map<string, string> {
  const games = readdirSync(`${SOURCE}/games`).flatMap((name) => {
    const entry = ['ts', 'tsx']
      .map((type) => `${SOURCE}/games/${name}/game.${type}`)
      .find(existsSync);
    return entry ? [{ name, modules: needs(graph, entry) }] : [];
  });
  const files = new Map<string, string>();
  for (const id of games.flatMap(({ modules }) => [...modules])) {
    const users = games.filter(({ modules }) => modules.has(id)).map(({ name }) => name);
    if (users.length < 2) continue;
    files.set(
      id,
      users.length >= MOST_GAMES || id.startsWith('\0icon:') ? 'play' : users.join('-'),
    );
  }
  for (const id of needs(graph, GAME_PAGE)) files.set(id, 'play');
  return files;
}

/** One file compresses far better than many: one for the home page, and few for a game. */
export function chunks(): Rolldown.CodeSplittingOptions {
  let files: Map<string, string> | undefined;
  const fileOf = (id: string, graph: Graph): string | undefined =>
    (files ??= sharedFiles(graph)).get(id);
  return {
    groups: [
      { name: 'home', tags: ['$initial'], priority: 2 },
      { name: (id, graph) => (fileOf(id, graph) === 'play' ? 'play' : null), priority: 1 },
      { name: fileOf },
    ],
  };
}

/** Only a game lists what it imports, to fetch it all at once. Every list adds to the home page. */
export function preloads(file: string, imports: string[]): string[] {
  return /\/(game|play)-/.test(file) ? imports : [];
}
