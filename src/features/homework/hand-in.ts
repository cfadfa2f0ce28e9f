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

const FORMAT = 1;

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

function pack(handIn: HandIn): Result<Uint8Array> {
  const code = makeCode(v.parse(handInSchema, handIn));
  return code.ok ? ok(fromBase64Url(code.value)) : code;
}

export function receiptFor(handIn: HandIn): string {
  return digestOf(new TextEncoder().encode(JSON.stringify(v.parse(handInSchema, handIn))));
}

export function makeHandInCode({ id, teacher }: Homework, handIn: HandIn): Result<string> {
  const bytes = pack(handIn);
  if (!bytes.ok) return bytes;
  const rest = [classIdOf(teacher), id, toBase64Url(sealTo(teacher, bytes.value))].join('.');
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

export function openEnvelope(teacher: Identity, { homework, sealed }: Envelope): Result<Opened> {
  const json = unsealed(teacher, sealed);
  if (json?.ok === false) return json;
  const { success, output } = v.safeParse(handInSchema, json?.value);
  if (!success || output.homework !== homework) return fail('homework.problem.altered');
  return ok({ handIn: output, receipt: receiptFor(output) });
}

/** Each hand-in in a text, with whatever follows it up to the next. */
export function handInsIn(text: string): string[] {
  return text.split('#/hand-in/').slice(1);
}
