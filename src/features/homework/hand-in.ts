// The CODE of `#/hand-in/CODE` is FORMAT.LENGTH.CHECK.CLASS.HOMEWORK.SEALED, where LENGTH and CHECK
// cover what follows them. They tell a code that was cut off from one that was altered.
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '../../engine/base64.ts';
import { hash } from '../../engine/hash.ts';
import { makeCode, parseCode } from '../../engine/link.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { digestOf, openSealed, sealTo, type Identity } from '../../relay/seal.ts';
import { classIdOf, type Homework } from './homework.ts';
import { handInSchema, type HandIn } from './records.ts';

/** Format 1 is the same, but carries no setups. */
const FORMAT = 2;

/** What anyone can read of a hand-in. */
export interface Envelope {
  readonly classId: string;
  readonly homework: string;
  readonly sealed: string;
}

export interface Opened {
  readonly handIn: HandIn;
  /** Only someone who has opened the hand-in can know this, so it proves that the teacher has. */
  readonly receipt: string;
}

/** Changes each text in each setup, given the texts of the items that its game asked. */
function withTexts(
  { set }: Homework,
  handIn: HandIn,
  change: (text: string, known: readonly string[]) => string | undefined,
): HandIn {
  const games = handIn.games.map((game) => {
    if (game.setup === undefined) return game;
    const known = set.items
      .filter(({ id }) => game.items?.includes(id))
      .flatMap(({ id, word = '', hint = '', picture = '', voice = '' }) => [
        id,
        word,
        hint,
        picture,
        voice,
      ]);
    const revive = (_: string, part: unknown): unknown =>
      typeof part === 'string' ? change(part, known) : part;
    return { ...game, setup: JSON.parse(JSON.stringify(game.setup), revive) as unknown };
  });
  return { ...handIn, games };
}

/** A text that the teacher has travels as `~` and its place, so that setups look alike and pack small. */
function shorten(text: string, known: readonly string[]): string {
  return known.includes(text) ? `~${known.indexOf(text)}` : text.replace(/^~/, '~~');
}

function lengthen(text: string, known: readonly string[]): string | undefined {
  return /^~\d+$/.test(text) ? known[Number(text.slice(1))] : text.replace(/^~/, '');
}

export function receiptFor(handIn: HandIn): string {
  return digestOf(new TextEncoder().encode(JSON.stringify(v.parse(handInSchema, handIn))));
}

export function makeHandInCode(homework: Homework, handIn: HandIn): Result<string> {
  const { id, teacher } = homework;
  const packed = makeCode(withTexts(homework, v.parse(handInSchema, handIn), shorten));
  if (!packed.ok) return packed;
  const sealed = sealTo(teacher, fromBase64Url(packed.value));
  const rest = [classIdOf(teacher), id, toBase64Url(sealed)].join('.');
  return ok([FORMAT, rest.length, hash(rest).toString(36), rest].join('.'));
}

/** Reads the code at the start of a text. A mail program may have wrapped and quoted it. */
export function parseEnvelope(text: string): Result<Envelope> {
  const letters = text.replace(/%\w\w|[^\w.-]/g, '');
  const [head, format, length, check] = /^(\d+)\.(\d+)\.(\w+)\./.exec(letters) ?? [];
  const [firstLine = ''] = text.trim().split(/\s/, 1);
  if (!head) return fail(`homework.problem.${firstLine.length < 20 ? 'cutOff' : 'altered'}`);
  if (Number(format) > FORMAT) return fail('homework.problem.newer');
  const rest = letters.slice(head.length, head.length + Number(length));
  if (hash(rest).toString(36) !== check) {
    const isShort = firstLine.length < head.length + Number(length);
    return fail(`homework.problem.${isShort ? 'cutOff' : 'altered'}`);
  }
  const [classId = '', homework = '', sealed = ''] = rest.split('.');
  return ok({ classId, homework, sealed });
}

function unsealed(teacher: Identity, sealed: string): Result<unknown> | undefined {
  try {
    const bytes = openSealed(teacher, fromBase64Url(sealed));
    return typeof bytes === 'string' ? undefined : parseCode(toBase64Url(bytes));
  } catch {
    return undefined;
  }
}

export function openEnvelope(
  teacher: Identity,
  homework: Homework,
  { sealed }: Envelope,
): Result<Opened> {
  const json = unsealed(teacher, sealed);
  if (json?.ok === false) return json;
  const { success, output } = v.safeParse(handInSchema, json?.value);
  if (!success || output.homework !== homework.id) return fail('homework.problem.altered');
  const handIn = withTexts(homework, output, lengthen);
  return ok({ handIn, receipt: receiptFor(handIn) });
}

/** Each hand-in in a text, with whatever follows it up to the next. */
export function handInsIn(text: string): string[] {
  return text.split('#/hand-in/').slice(1);
}
