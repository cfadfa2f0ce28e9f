import { InvalidArgumentError } from 'commander';
import { createReadStream } from 'node:fs';
import { LIMITS } from '../engine/limits.ts';
import { excerpt, fail, ok } from '../engine/result.ts';
import { parseSaveFile } from '../engine/save-file.ts';
import type { Save } from '../engine/save.ts';
import type { HeadlessGame } from '../games/headless.ts';
import { cannot, orRefuse } from './refusal.ts';

/** Reads a file, stopping once it is past `limit`: enough for its reader to refuse it at once. */
export async function readUpTo(file: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw cannot(`read ${file}`, error);
  }
  return Buffer.concat(chunks);
}

/** A parser for a flag that takes a whole number from 0 to `most`. */
export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

const GAMES = import.meta.glob<HeadlessGame>('../games/*/headless.ts', { import: 'headless' });

/** A save from a file, with the game that it belongs to. */
export async function readSavedGame(file: string): Promise<{ save: Save; game: HeadlessGame }> {
  const save = orRefuse(parseSaveFile(await readUpTo(file, LIMITS.saveBytes)));
  const load = GAMES[`../games/${save.game}/headless.ts`];
  const unknown = fail('engine.problem.unknownGame', { game: excerpt(save.game) });
  return { save, game: orRefuse(load ? ok(await load()) : unknown) };
}
