import { LIMITS, MEGABYTE } from './limits.ts';
import { fail, ok, type Failure, type Result } from './result.ts';
import { parseSave, tooManyMoves, type Save } from './save.ts';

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
    const save = parseSave(JSON.parse(text));
    return save.ok ? ok(withPlainSpaces(save.value)) : save;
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

/** Web pages and word processors put other kinds of space into what is copied from them. */
function withPlainSpaces(save: Save): Save {
  return { ...save, moves: save.moves.map((move) => move.replace(/\p{Zs}/gu, ' ')) };
}

/** The text of a save's file. It refuses to write what `parseSaveFile` would refuse to read. */
export function makeSaveFile(save: Save): Result<string> {
  if (save.moves.length > LIMITS.saveMoves) return tooManyMoves();
  const text = `${JSON.stringify(save)}\n`;
  return new TextEncoder().encode(text).length > LIMITS.saveBytes ? saveTooLarge() : ok(text);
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
