import { cellsOf, isLetter, visible } from '../../content/letters/cells.ts';
import { foldingFor, type Accents } from '../../content/letters/folding.ts';
import { keysForLoneWord } from '../../content/letters/keys.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import type { Played, Rules, Status, Summary } from '../../engine/rules.ts';
import { DEFAULT_MISSES, parseSetup, type HangmanSetup } from './setup.ts';

export type HangmanMove = { type: 'guess'; letter: string } | { type: 'timeout' };

export type HangmanEvent =
  | { type: 'hit'; key: string; positions: readonly number[] }
  | { type: 'miss'; key: string }
  | { type: 'timeout' }
  | { type: 'won' | 'lost'; word: string };

interface Place {
  readonly text: string;
  /** The key that uncovers it. Punctuation and notes have none. */
  readonly key: string | undefined;
  readonly state: 'given' | 'hidden' | 'found';
}

export interface HangmanState {
  readonly setup: HangmanSetup;
  readonly keys: readonly string[];
  readonly places: readonly Place[];
  readonly hits: readonly string[];
  readonly missed: readonly string[];
  readonly timedOut: boolean;
}

export interface HangmanView {
  /** The word as written, with `_` for each hidden letter. */
  readonly pattern: string;
  /** The same, place by place: `null` is hidden, and `given` was shown from the start. */
  readonly cells: readonly { readonly text: string | null; readonly given: boolean }[];
  readonly misses: number;
  /** `null` in a gentle game, which cannot be lost. */
  readonly maxMisses: number | null;
  readonly keys: readonly string[];
  /** The keys that found a letter, and those that missed, each in the order played. */
  readonly hits: readonly string[];
  readonly missed: readonly string[];
  /** The keys that can no longer be guessed. */
  readonly spent: readonly string[];
  readonly language: string;
  readonly accents: Accents;
  readonly oneAtATime: boolean;
  readonly timedOut: boolean;
  /** `null` until the game is over. */
  readonly word: string | null;
}

type Outcome = Result<Played<HangmanState, HangmanEvent>>;

function parseMove(text: string): Result<HangmanMove> {
  const [verb, ...rest] = text.trim().split(' ');
  if (verb === 'timeout' && rest.length === 0) return ok({ type: 'timeout' });
  if (verb !== 'guess') return fail('hangman.problem.unknownMove');
  const letter = rest.join(' ');
  if (letter.length <= 32 && isLetter(letter)) return ok({ type: 'guess', letter });
  return fail('hangman.problem.notLetter', { text: excerpt(letter) });
}

function start(setup: HangmanSetup): HangmanState {
  const { word, language, accents = 'ignore' } = setup;
  const keyOf = foldingFor(language, accents);
  const cells = cellsOf(word);
  const offered = [...new Set(setup.keys?.map(keyOf))];
  const reachesWord = cells.some((cell) => cell.isLetter && offered.includes(keyOf(cell.text)));
  const keys = reachesWord ? offered : keysForLoneWord(language, accents, word);
  const places = cells.map(({ text, isLetter }): Place => {
    const key = isLetter ? keyOf(text) : undefined;
    return { text, key, state: key !== undefined && keys.includes(key) ? 'hidden' : 'given' };
  });
  return { setup, keys, places, hits: [], missed: [], timedOut: false };
}

function play(state: HangmanState, move: HangmanMove): Outcome {
  if (status(state) !== 'playing') return fail('engine.problem.gameOver');
  const { language, accents = 'ignore', seconds, gentle } = state.setup;
  if (move.type === 'guess') return guess(state, foldingFor(language, accents)(move.letter));
  if (seconds === undefined || gentle) return fail('hangman.problem.noTimeLimit');
  return outcome({ ...state, timedOut: true }, { type: 'timeout' });
}

function guess(state: HangmanState, key: string): Outcome {
  if (spentKeys(state).includes(key)) return fail('hangman.problem.repeated', { letter: key });
  const hidden = state.places.flatMap((place, position) =>
    place.key === key && place.state === 'hidden' ? [position] : [],
  );
  // Typing a letter that was shown for want of a key finds nothing, but is no mistake.
  const wasGiven = state.places.some((place) => place.key === key && place.state === 'given');
  if (hidden.length === 0 && (!wasGiven || state.hits.includes(key))) {
    return outcome({ ...state, missed: [...state.missed, key] }, { type: 'miss', key });
  }
  const positions = state.setup.oneAtATime ? hidden.slice(0, 1) : hidden;
  const places = state.places.map((place, position): Place =>
    positions.includes(position) ? { ...place, state: 'found' } : place,
  );
  const hits = [...new Set([...state.hits, key])];
  return outcome({ ...state, places, hits }, { type: 'hit', key, positions });
}

function outcome(state: HangmanState, event: HangmanEvent): Outcome {
  const type = status(state);
  const ending = type === 'playing' ? [] : [{ type, word: visible(state.setup.word) }];
  return ok({ state, events: [event, ...ending] });
}

function spentKeys({ setup, hits, missed }: HangmanState): readonly string[] {
  return setup.oneAtATime ? missed : [...hits, ...missed];
}

function maxMissesOf({ gentle, maxMisses = DEFAULT_MISSES }: HangmanSetup): number | null {
  return gentle ? null : maxMisses;
}

function status({ setup, places, missed, timedOut }: HangmanState): Status {
  if (places.every((place) => place.state !== 'hidden')) return 'won';
  return timedOut || missed.length === maxMissesOf(setup) ? 'lost' : 'playing';
}

function view(state: HangmanState): HangmanView {
  const { setup, keys, hits, missed, timedOut } = state;
  const cells = state.places.map((place) => ({
    text: place.state === 'hidden' ? null : place.text,
    given: place.state === 'given',
  }));
  return {
    pattern: cells.map(({ text }) => text ?? '_').join(''),
    misses: missed.length,
    maxMisses: maxMissesOf(setup),
    cells,
    keys,
    hits,
    missed,
    spent: spentKeys(state),
    language: setup.language,
    accents: setup.accents ?? 'ignore',
    oneAtATime: setup.oneAtATime ?? false,
    timedOut,
    word: status(state) === 'playing' ? null : visible(setup.word),
  };
}

function summarise({ missed }: HangmanState, setup: HangmanSetup): Summary {
  const { word, language, hint, picture, category } = setup;
  const most = maxMissesOf(setup);
  return {
    variant: most === DEFAULT_MISSES ? language : `${language}/${most ?? 'gentle'}`,
    measure: missed.length,
    best: 'lowest-win',
    details: {
      word,
      language,
      ...(hint && { hint }),
      ...(picture && { picture }),
      ...(category && { category }),
    },
  };
}

export const rules: Rules<HangmanSetup, HangmanState, HangmanMove, HangmanView, HangmanEvent> = {
  id: 'hangman',
  undoable: false,
  parseSetup,
  parseMove,
  start,
  play,
  view,
  status,
  summarise,
};
