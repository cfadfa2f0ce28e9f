import * as v from 'valibot';
import { LIMITS, MEGABYTE } from './limits.ts';
import { fail, ok, type Failure, type Result } from './result.ts';
import { parseShape } from './shape.ts';

export const SAVE_FORMAT = 1;

/** What the moves cannot show. Keys that this version does not know are carried along. */
const metaSchema = v.looseObject({
  id: v.optional(v.string()),
  /** Time played, in milliseconds. */
  millis: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  helped: v.optional(v.boolean()),
});

const saveSchema = v.object({
  format: v.literal(SAVE_FORMAT),
  game: v.string(),
  setup: v.unknown(),
  moves: v.array(v.string()),
  meta: v.optional(metaSchema),
});

/** A saved game of the right shape. Only `replay` shows that its setup and moves are legal. */
export type Save = v.InferOutput<typeof saveSchema>;

export function saveTooLarge(): Failure {
  return fail('engine.problem.saveTooLarge', { megabytes: LIMITS.saveBytes / MEGABYTE });
}

/** Reads a file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function parseSaveFile(bytes: Uint8Array): Result<Save> {
  if (bytes.length > LIMITS.saveBytes) return saveTooLarge();
  const text = decode(bytes);
  if (text === undefined) return fail('engine.problem.saveEncoding');
  if (text.trim() === '') return fail('engine.problem.saveEmpty');
  try {
    return parseSave(JSON.parse(text));
  } catch (error) {
    return notJson(text, String(error));
  }
}

/** Names the line at fault, where the JavaScript engine tells the place. */
function notJson(text: string, error: string): Failure {
  const [, position] = /at position (\d+)/.exec(error) ?? [];
  if (position === undefined) return fail('engine.problem.saveNotJson');
  const line = text.slice(0, Number(position)).split('\n').length;
  return fail('engine.problem.saveNotJsonAt', { line });
}

export function parseSave(json: unknown): Result<Save> {
  const { format, moves } = (json ?? {}) as { format?: unknown; moves?: unknown };
  if (typeof format === 'number' && format > SAVE_FORMAT) {
    return fail('engine.problem.saveTooNew', { format, known: SAVE_FORMAT });
  }
  if (Array.isArray(moves) && moves.length > LIMITS.saveMoves) return tooManyMoves();
  const save = parseShape(saveSchema, json);
  return save.ok ? save : fail('engine.problem.saveDamaged', {}, save.problem);
}

/** The text of a save's file. It refuses to write what `parseSaveFile` would refuse to read. */
export function makeSaveFile(save: Save): Result<string> {
  if (save.moves.length > LIMITS.saveMoves) return tooManyMoves();
  const text = `${JSON.stringify(save)}\n`;
  return new TextEncoder().encode(text).length > LIMITS.saveBytes ? saveTooLarge() : ok(text);
}

function tooManyMoves(): Failure {
  return fail('engine.problem.saveTooLong', { moves: LIMITS.saveMoves });
}

/** An older code page cannot be told from the bytes, and a guess would change someone's word. */
function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** JSON begins with an ASCII character, which in UTF-16 has a zero byte. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
