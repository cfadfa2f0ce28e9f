import * as v from 'valibot';
import { splitAtNotes, splitCells, visible } from '../../content/letters/cells.ts';
import { randomFor } from '../../engine/random.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import { parseShape } from '../../engine/shape.ts';

export const LONGEST_WORD = 200;

const short = v.pipe(v.string(), v.maxLength(100));

const setupSchema = v.object({
  word: v.string(),
  language: v.pipe(short, v.nonEmpty()),
  hint: v.optional(v.string()),
  picture: v.optional(short),
  voice: v.optional(short),
  /** Look, cover, write: the word is shown before it is asked for. */
  look: v.optional(v.boolean()),
  /** The word's letters are given, to be put in order. */
  tiles: v.optional(v.boolean()),
});

export type Setup = v.InferOutput<typeof setupSchema>;

export interface State {
  readonly setup: Setup;
  /** The word as it is to be written. */
  readonly answer: string;
  readonly tries: readonly string[];
  readonly isRight: boolean;
}

export interface Letter {
  readonly text: string;
  /** The other spelling lacks it. */
  readonly differs: boolean;
}

export interface View {
  readonly tries: readonly string[];
  readonly misses: number;
  /** `null` until the first try. */
  readonly word: string | null;
  /** After a miss: what was typed, and the word, each marked where it differs from the other. */
  readonly correction: {
    readonly typed: readonly Letter[];
    readonly word: readonly Letter[];
  } | null;
  /** The letters to arrange, in a game that gives them. */
  readonly tiles: readonly string[] | null;
}

export type Event = { readonly type: 'right' | 'miss' };

function tidy(text: string): string {
  return visible(text).replace(/\s+/g, ' ');
}

/** A word without its notes in brackets, which nobody is asked to spell. */
export function answerOf(word: string): string {
  const parts = splitAtNotes(visible(word)).filter(({ isNote }) => !isNote);
  return tidy(parts.map(({ text }) => text).join('')) || tidy(word);
}

export function canBeSpelt(word: string): boolean {
  return word.length <= LONGEST_WORD && /\p{L}/u.test(word);
}

/** Ignores capitals and the kind of apostrophe or dash, which depend on the keyboard. Accents count. */
function plain(text: string, language: string): string {
  const dotted = /^(tr|az)\b/i.test(language)
    ? text.replaceAll('İ', 'i').replaceAll('I', 'ı')
    : text;
  return dotted
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[‐‑–]/g, '-');
}

function lettersOf(text: string): string[] {
  return splitCells(text, false).map((cell) => cell.text);
}

/** Marks the letters of each that are not in their longest common subsequence. */
function compare(typed: string, answer: string, language: string): View['correction'] {
  const [one, other] = [lettersOf(typed), lettersOf(answer)];
  const [ones, others] = [one, other].map((text) => text.map((letter) => plain(letter, language)));
  const isSame = (i: number, j: number): boolean => ones?.[i] === others?.[j];
  const width = other.length + 1;
  const shared = new Uint8Array((one.length + 1) * width);
  const from = (i: number, j: number): number => shared[i * width + j] ?? 0;
  for (let i = one.length - 1; i >= 0; i--) {
    for (let j = other.length - 1; j >= 0; j--) {
      shared[i * width + j] = isSame(i, j)
        ? from(i + 1, j + 1) + 1
        : Math.max(from(i + 1, j), from(i, j + 1));
    }
  }
  const [keptTyped, keptWord] = [new Set<number>(), new Set<number>()];
  for (let i = 0, j = 0; i < one.length && j < other.length;) {
    if (isSame(i, j)) {
      keptTyped.add(i++);
      keptWord.add(j++);
    } else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  const mark = (letters: string[], kept: Set<number>): Letter[] =>
    letters.map((text, at) => ({ text, differs: !kept.has(at) }));
  return { typed: mark(one, keptTyped), word: mark(other, keptWord) };
}

/** Shuffled, and never left in the right order where there is another. */
export function tilesOf(answer: string): string[] {
  const letters = lettersOf(answer);
  const shuffled = randomFor('tiles', answer).shuffled(letters);
  return shuffled.join('') === answer ? [...letters.slice(1), ...letters.slice(0, 1)] : shuffled;
}

function parseSetup(input: unknown): Result<Setup> {
  const setup = parseShape(setupSchema, input);
  if (!setup.ok || canBeSpelt(setup.value.word)) return setup;
  return fail('spelling.problem.word', { most: LONGEST_WORD });
}

function parseMove(text: string): Result<string> {
  const typed = tidy(/^type (.*)$/s.exec(text)?.[1] ?? '');
  if (typed === '') return fail('spelling.problem.move');
  return typed.length > LONGEST_WORD
    ? fail('spelling.problem.tooLong', { most: LONGEST_WORD })
    : ok(typed);
}

function missesOf({ tries, isRight }: State): number {
  return tries.length - Number(isRight);
}

/** One word, tried until it is right. It cannot be lost: the first try is what is recorded. */
export const rules: Rules<Setup, State, string, View, Event> = {
  id: 'spelling',
  undoable: false,
  parseSetup,
  parseMove,
  start: (setup) => ({ setup, answer: answerOf(setup.word), tries: [], isRight: false }),
  play(state, typed) {
    if (state.isRight) return fail('engine.problem.gameOver');
    const { word, language } = state.setup;
    const isRight = [state.answer, tidy(word)].some(
      (one) => plain(one, language) === plain(typed, language),
    );
    const events = [{ type: isRight ? 'right' : 'miss' } as const];
    return ok({ state: { ...state, tries: [...state.tries, typed], isRight }, events });
  },
  view(state) {
    const { setup, answer, tries, isRight } = state;
    const last = tries.at(-1);
    return {
      tries,
      misses: missesOf(state),
      word: last === undefined ? null : answer,
      correction: last === undefined || isRight ? null : compare(last, answer, setup.language),
      tiles: setup.tiles ? tilesOf(answer) : null,
    };
  },
  status: ({ isRight }) => (isRight ? 'won' : 'playing'),
  summarise: (state) => ({
    variant: state.setup.tiles ? 'tiles' : 'typed',
    measure: missesOf(state),
    best: 'lowest-win',
    details: { word: state.answer, language: state.setup.language },
  }),
};
