import { LIMITS } from '../engine/limits.ts';
import { excerpt, fail, ok } from '../engine/result.ts';
import { parseSaveFile } from '../engine/save-file.ts';
import type { Save } from '../engine/save.ts';
import type { HeadlessGame } from '../games/headless.ts';
import { readUpTo } from './input.ts';
import { orRefuse } from './refusal.ts';

const GAMES = import.meta.glob<HeadlessGame>('../games/*/headless.ts', { import: 'headless' });

/** A save from a file, with the game that it belongs to. */
export async function readSavedGame(file: string): Promise<{ save: Save; game: HeadlessGame }> {
  const save = orRefuse(parseSaveFile(await readUpTo(file, LIMITS.saveBytes)));
  const load = GAMES[`../games/${save.game}/headless.ts`];
  const unknown = fail('engine.problem.unknownGame', { game: excerpt(save.game) });
  return { save, game: orRefuse(load ? ok(await load()) : unknown) };
}
