import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

const SOURCE = normalizePath(join(import.meta.dirname, '../../src'));
const GAME_PAGE = `${SOURCE}/shell/play/GamePage.tsx`;
/** Sharing a file saves more than the other games lose by fetching code that they do not use. */
const MOST_GAMES = 3;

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

/** What the page of any game needs, with what most of the games do. */
function tableModules(graph: Graph): Set<string> {
  const games = readdirSync(`${SOURCE}/games`)
    .flatMap((folder) => ['ts', 'tsx'].map((type) => `${SOURCE}/games/${folder}/game.${type}`))
    .filter(existsSync)
    .map((entry) => needs(graph, entry));
  const isShared = (id: string): boolean =>
    games.filter((game) => game.has(id)).length >= (id.startsWith('\0icon:') ? 2 : MOST_GAMES);
  const shared = games.flatMap((game) => [...game].filter(isShared));
  return new Set([...needs(graph, GAME_PAGE), ...shared]);
}

/** One file compresses far better than many: one for the home page, and one for the table. */
export function chunks(): Rolldown.CodeSplittingOptions {
  let table: Set<string> | undefined;
  return {
    groups: [
      { name: 'home', tags: ['$initial'], priority: 1 },
      { name: (id, graph) => ((table ??= tableModules(graph)).has(id) ? 'table' : null) },
    ],
  };
}
