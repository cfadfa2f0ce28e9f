const LETTERS = 'C D EF G A B';
const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  // The bass has the root, and leaving it out above keeps these from sounding crowded.
  '7': [4, 7, 10],
  m7: [3, 7, 10],
  maj7: [4, 7, 11],
};
const LOWEST_BASS = 40;
const LOWEST_CHORD_NOTE = 55;

export interface Chord {
  readonly root: number;
  readonly fifth: number;
  /** Three pitches around middle C, lowest first, so that one chord moves smoothly to the next. */
  readonly pitches: readonly number[];
}

/** A word of a bar, with its start and length in quavers. */
export interface Written {
  readonly word: string;
  readonly step: number;
  readonly steps: number;
}

export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Splits `F#m` into its semitones above C and the rest. */
function readLetter(word: string): [number, string] {
  const [, letter, accidental, rest = ''] = /^([A-G])([#b]?)(.*)$/.exec(word) ?? [];
  if (letter === undefined) throw new Error(`“${word}” does not start with a note.`);
  return [LETTERS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b'), rest];
}

export function parsePitch(word: string): number {
  const [semitones, octave] = readLetter(word);
  if (!/^\d$/.test(octave)) throw new Error(`The note “${word}” needs an octave.`);
  return 12 * (Number(octave) + 1) + semitones;
}

/** The same note, in the octave that starts at `lowest`. */
export function fold(pitch: number, lowest: number): number {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12);
}

export function parseChord(word: string): Chord {
  const [root, quality] = readLetter(word);
  const intervals = QUALITIES[quality];
  if (!intervals) throw new Error(`“${word}” is not a known chord.`);
  return {
    root: fold(root, LOWEST_BASS),
    fifth: fold(root + 7, LOWEST_BASS),
    pitches: intervals.map((up) => fold(root + up, LOWEST_CHORD_NOTE)).sort((a, b) => a - b),
  };
}

/** Bar `index` of a line that repeats. */
export function barOf(line: string, index: number): string[] {
  const bars = line.split('|');
  return wordsOf(bars[index % bars.length] ?? '');
}

export function readBar(words: readonly string[]): Written[] {
  return words.flatMap((word, step) => {
    if (word === '-' || word === '.') return [];
    let steps = 1;
    while (words[step + steps] === '-') steps++;
    return [{ word, step, steps }];
  });
}
