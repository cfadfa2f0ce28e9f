import type { Bar, Note, Track } from '../../platform/audio/notes.ts';
import type { VoiceName } from '../../platform/audio/voices.ts';
import { barOf, parseChord, parsePitch, readBar, wordsOf, type Chord } from './notation.ts';
import type { Part, Score, Section } from './score.ts';
import { TREATMENTS, type Setting } from './treatments.ts';

export const BARS_IN_A_SECTION = 8;

/** An interlude rests the ear: the verse's chords, with a few notes wandering over them. */
const FORM = [
  'verse',
  'verse',
  'chorus',
  'verse',
  'bridge',
  'interlude',
  'chorus',
  'bridge',
  'interlude',
] as const;

/** From 0 to 1, evenly spread and never the same twice. */
function scatter(index: number): number {
  return (index * 0.618_033_988_75) % 1;
}

function cycle<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}

/** The chord's notes counted upwards from 0, on into the octaves above. */
function rung({ pitches }: Chord, index: number): number {
  return cycle(pitches, index) + 12 * Math.floor(index / pitches.length);
}

function pitchesOf(word: string, chord: Chord): readonly number[] {
  if (word === '*') return chord.pitches;
  if (word === 'R') return [chord.root];
  if (word === 'F') return [chord.fifth];
  return [/^\d$/.test(word) ? rung(chord, Number(word) - 1) : parsePitch(word)];
}

function accompany({ voice, gain, pattern }: Part, bar: number, setting: Setting): Note[] {
  return readBar(barOf(pattern, bar)).flatMap(({ word, step, steps }) => {
    const chord = setting.chordAt(step);
    const notesOf = (held: Chord, at: number, length: number): Note[] =>
      pitchesOf(word, held).map((pitch) => ({ voice, pitch, at, length, gain }));
    // A note held across a change of chord moves with it.
    const half = setting.steps / 2;
    const next = setting.chordAt(step + steps - 1);
    if (next === chord) return notesOf(chord, step, steps);
    return [...notesOf(chord, step, half - step), ...notesOf(next, half, step + steps - half)];
  });
}

function wander(bar: number, setting: Setting): Note[] {
  const starts = bar % 2 === 0 ? [0, setting.steps - 4, setting.steps - 2] : [0];
  return starts.map((at, index) => {
    const pitch = rung(setting.chordAt(at), 4 + Math.floor(scatter((bar * 3 + index) ** 2) * 3));
    return { voice: setting.sparkle, pitch, at, length: 2, gain: 0.6 };
  });
}

function setBar(section: Section, bar: number, voice: VoiceName, sparkle: VoiceName): Setting {
  const words = barOf(section.tune, bar);
  const chords = cycle(wordsOf(section.chords), bar).split(',').map(parseChord);
  return {
    tune: readBar(words).map(({ word, step, steps }) => ({
      voice,
      pitch: parsePitch(word),
      at: step,
      length: steps,
    })),
    steps: words.length,
    sparkle,
    chordAt: (step) => cycle(chords, Math.floor((step * chords.length) / words.length)),
  };
}

/** Turns quavers into seconds as a player would: leaning on the first beat, easing at the close. */
function perform(score: Score, bar: number, steps: number, notes: readonly Note[]): Bar {
  const place = bar % BARS_IN_A_SECTION;
  const quaver = (30 / score.tempo) * (place === BARS_IN_A_SECTION - 1 ? 1.04 : 1);
  const timeOf = (step: number): number => (step + (step % 2) * (score.swing ?? 0)) * quaver;
  const swell = 0.85 + 0.15 * Math.sin((Math.PI * place) / BARS_IN_A_SECTION);
  return {
    seconds: steps * quaver,
    notes: notes.map((note, index) => {
      const unevenness = scatter(bar * 31 + index);
      return {
        ...note,
        at: timeOf(note.at) + unevenness * 0.012,
        length: (timeOf(note.at + note.length) - timeOf(note.at)) * 0.9,
        gain: (note.gain ?? 1) * swell * ((note.at === 0 ? 0.95 : 0.8) + unevenness * 0.12),
      };
    }),
  };
}

/**
 * Plays a score without end. Each time a section comes round, its lead, accompaniment and treatment
 * move on through cycles of three, four and five, so a section has sixty arrangements.
 */
export function arrange(score: Score): Track {
  return (bar) => {
    const passage = Math.floor(bar / BARS_IN_A_SECTION);
    const name = cycle(FORM, passage);
    const timesIn = (names: readonly string[]): number =>
      names.filter((other) => other === name).length;
    const take =
      Math.floor(passage / FORM.length) * timesIn(FORM) +
      timesIn(FORM.slice(0, passage % FORM.length));
    const turn = take + FORM.indexOf(name);
    const isInterlude = name === 'interlude';
    const section = score.sections[isInterlude ? 'verse' : name];
    const setting = setBar(section, bar, cycle(score.leads, turn), score.sparkle);
    const melody = isInterlude
      ? wander(bar, setting)
      : [...setting.tune, ...cycle(TREATMENTS, turn)(setting)];
    const parts = cycle(score.backings, isInterlude ? 0 : Math.floor(turn / 2));
    const backing = parts.flatMap((part) => accompany(part, bar, setting));
    return perform(score, bar, setting.steps, [...melody, ...backing]);
  };
}
