import { isLetter, visible } from '../../content/letters/cells.ts';
import { joinParts } from '../../content/letters/east-asian.ts';
import { foldingFor, type Accents, type KeyOf } from '../../content/letters/folding.ts';
import { keysForLoneWord } from '../../content/letters/keys.ts';
import { placesOf } from '../../content/letters/places.ts';
import { parseLeave, seatAfter } from '../../engine/leaving.ts';
import { excerpt, fail, ok, type Result } from '../../engine/result.ts';
import type { DueMove, Played, Rules, Status, Summary } from '../../engine/rules.ts';
import { DEFAULT_MISSES, parseSetup, type HangmanSetup } from './setup.ts';

export type HangmanMove =
  { type: 'guess'; letter: string } | { type: 'timeout' } | { type: 'leave'; seat: number };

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
  readonly joined?: true;
}

/** A place as the player sees it. */
export interface Cell {
  /** `null` while it is hidden. */
  readonly text: string | null;
  /** It was shown from the start. */
  readonly given: boolean;
  /** It is a later jamo of a Korean syllable. */
  readonly joined?: true;
}

export interface HangmanState {
  readonly setup: HangmanSetup;
  readonly keys: readonly string[];
  readonly places: readonly Place[];
  readonly hits: readonly string[];
  readonly missed: readonly string[];
  readonly timedOut: boolean;
  /** The seat that guesses next, and how many letters each seat has uncovered. */
  readonly turn: number;
  readonly found: readonly number[];
  /** The seat that made each miss. */
  readonly missedBy: readonly number[];
  readonly left?: readonly number[];
}

export interface HangmanView {
  /** The word as written, with `_` for each hidden letter. */
  readonly pattern: string;
  readonly cells: readonly Cell[];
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
  readonly letters?: 2;
  /** These two are only in a game with `seats`. */
  readonly turn?: number;
  readonly found?: readonly number[];
  /** The seats that have left, once any has. */
  readonly left?: readonly number[];
}

type Outcome = Result<Played<HangmanState, HangmanEvent>>;

function parseMove(text: string): Result<HangmanMove> {
  const [verb, ...rest] = text.trim().split(' ');
  if (verb === 'timeout' && rest.length === 0) return ok({ type: 'timeout' });
  const seat = parseLeave(text);
  if (seat !== undefined) return ok({ type: 'leave', seat });
  if (verb !== 'guess') return fail('hangman.problem.unknownMove');
  const letter = rest.join(' ');
  if (letter.length <= 32 && isLetter(letter)) return ok({ type: 'guess', letter });
  return fail('hangman.problem.notLetter', { text: excerpt(letter) });
}

/** The folding of a setup or a view. */
export function keyOfFor(game: Pick<HangmanSetup, 'language' | 'accents' | 'letters'>): KeyOf {
  return foldingFor(game.language, game.accents ?? 'ignore', game.letters);
}

/** The cells in the groups that are written as one character: alone, or as a Korean syllable. */
export function charactersOf<One extends Pick<Cell, 'joined'>>(cells: readonly One[]): One[][] {
  const characters: One[][] = [];
  for (const cell of cells) {
    if (cell.joined) characters.at(-1)?.push(cell);
    else characters.push([cell]);
  }
  return characters;
}

function start(setup: HangmanSetup): HangmanState {
  const { word, language, accents = 'ignore', letters } = setup;
  const keyOf = keyOfFor(setup);
  const cells = placesOf(word, letters);
  const offered = [...new Set(setup.keys?.map(keyOf))];
  const reachesWord = cells.some((cell) => cell.isLetter && offered.includes(keyOf(cell.text)));
  const keys = reachesWord ? offered : keysForLoneWord(language, accents, word, letters);
  const places = cells.map(({ text, isLetter, joined }): Place => {
    const key = isLetter ? keyOf(text) : undefined;
    const state = key !== undefined && keys.includes(key) ? 'hidden' : 'given';
    return { text, key, state, ...(joined && { joined }) };
  });
  const found = setup.seats?.map(() => 0) ?? [0];
  return {
    setup,
    keys,
    places,
    hits: [],
    missed: [],
    missedBy: [],
    timedOut: false,
    turn: 0,
    found,
  };
}

function play(state: HangmanState, move: HangmanMove): Outcome {
  if (status(state) !== 'playing') return fail('engine.problem.gameOver');
  if (move.type === 'guess') return guess(state, move.letter);
  if (move.type === 'leave') return leave(state, move.seat);
  if (!due(state)) return fail('hangman.problem.noTimeLimit');
  return outcome({ ...state, timedOut: true }, { type: 'timeout' });
}

/** A seat can leave if another remains. */
function leave(state: HangmanState, seat: number): Outcome {
  const { found, left: before = [] } = state;
  const left = [...before, seat];
  if (seat >= found.length || before.includes(seat) || left.length === found.length) {
    return fail('engine.problem.cannotLeave');
  }
  const turn = seat === state.turn ? seatAfter(seat, found.length, left) : state.turn;
  return ok({ state: { ...state, left, turn }, events: [] });
}

function due(state: HangmanState): DueMove | undefined {
  const { seconds, gentle } = state.setup;
  if (seconds === undefined || gentle || status(state) !== 'playing') return undefined;
  return { move: 'timeout', millis: seconds * 1000, since: 'start' };
}

function guess(state: HangmanState, letter: string): Outcome {
  // A Korean syllable is several letters, and a Chinese character is none.
  if (placesOf(letter, state.setup.letters).filter((place) => place.isLetter).length !== 1) {
    return fail('hangman.problem.notLetter', { text: letter });
  }
  const key = keyOfFor(state.setup)(letter);
  const turn = seatAfter(state.turn, state.found.length, state.left);
  if (spentKeys(state).includes(key)) return fail('hangman.problem.repeated', { letter: key });
  const hidden = state.places.flatMap((place, position) =>
    place.key === key && place.state === 'hidden' ? [position] : [],
  );
  // Typing a letter that was shown for want of a key finds nothing, but is no mistake.
  const wasGiven = state.places.some((place) => place.key === key && place.state === 'given');
  if (hidden.length === 0 && (!wasGiven || state.hits.includes(key))) {
    const misses = { missed: [...state.missed, key], missedBy: [...state.missedBy, state.turn] };
    return outcome({ ...state, ...misses, turn }, { type: 'miss', key });
  }
  const positions = state.setup.oneAtATime ? hidden.slice(0, 1) : hidden;
  const places = state.places.map((place, position): Place =>
    positions.includes(position) ? { ...place, state: 'found' } : place,
  );
  const hits = [...new Set([...state.hits, key])];
  const found = state.found.with(state.turn, (state.found[state.turn] ?? 0) + positions.length);
  return outcome({ ...state, places, hits, turn, found }, { type: 'hit', key, positions });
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

function status(state: HangmanState, seat = -1): Exclude<Status, 'drawn'> {
  const { setup, places, missed, timedOut, left } = state;
  if (places.every((place) => place.state !== 'hidden'))
    return left?.includes(seat) ? 'lost' : 'won';
  return timedOut || missed.length === maxMissesOf(setup) ? 'lost' : 'playing';
}

function view(state: HangmanState): HangmanView {
  const { setup, keys, hits, missed, timedOut, turn, found } = state;
  const cells = state.places.map((place) => ({
    text: place.state === 'hidden' ? null : place.text,
    given: place.state === 'given',
    ...(place.joined && { joined: place.joined }),
  }));
  return {
    pattern: status(state) === 'won' ? visible(setup.word) : patternOf(cells),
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
    ...(setup.letters && { letters: setup.letters }),
    ...(setup.seats && { turn, found }),
    ...(state.left && { left: state.left }),
  };
}

function patternOf(cells: readonly Cell[]): string {
  return charactersOf(cells)
    .map((character) => character.map(({ text }) => text ?? '_'))
    .map((parts) => (parts.includes('_') ? parts.join('') : joinParts(parts)))
    .join('');
}

function progress({ places }: HangmanState): number {
  const letters = places.filter((place) => place.state !== 'given');
  return letters.filter((place) => place.state === 'found').length / letters.length;
}

/** Seats win or lose together, but each has its own misses. */
function summarise({ missedBy }: HangmanState, setup: HangmanSetup, seat?: number): Summary {
  const { word, language, hint, picture, category } = setup;
  const most = maxMissesOf(setup);
  return {
    variant: most === DEFAULT_MISSES ? language : `${language}/${most ?? 'gentle'}`,
    measure: missedBy.filter((by) => seat === undefined || by === seat).length,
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
  turn: (state) => state.turn,
  due,
  progress,
};
