import type { Effect, Note } from './notes.ts';
import type { VoiceName } from './voices.ts';

function note(
  voice: VoiceName,
  pitch: number,
  at: number,
  length: number,
  gain = 1,
  bend?: number[],
): Note {
  return { voice, pitch, at, length, gain, bend };
}

/** Notes one after another, `gap` seconds apart. */
function run(voice: VoiceName, pitches: number[], at: number, gap: number, gain = 1): Note[] {
  return pitches.map((pitch, index) => note(voice, pitch, at + index * gap, gap * 1.5, gain));
}

function chord(voice: VoiceName, pitches: number[], at: number, length: number, gain = 1): Note[] {
  return pitches.map((pitch) => note(voice, pitch, at, length, gain));
}

const touch = (...notes: Note[]): Effect => ({ kind: 'touch', notes });
const result = (...notes: Note[]): Effect => ({ kind: 'result', notes });
const tune = (...notes: Note[]): Effect => ({ kind: 'tune', notes });

/** The sounds that the games share: wood, card and small bells, in and around C major. */
export const EFFECTS = {
  tap: touch(note('wood', 76, 0, 0.04, 0.7), note('tick', 100, 0, 0.01, 0.4)),
  flip: touch(
    note('swish', 88, 0, 0.06, 0.9, [14]),
    note('tick', 96, 0.08, 0.02),
    note('wood', 64, 0.08, 0.03, 0.4),
  ),
  deal: touch(
    ...[0, 1, 2, 3, 4].flatMap((card) => [
      note('tick', 98 + card, card * 0.06, 0.03),
      note('wood', 60 + card, card * 0.06, 0.02, 0.3),
    ]),
  ),
  drop: touch(
    note('thud', 52, 0, 0.07, 0.7, [-7]),
    note('wood', 62, 0, 0.04, 0.6),
    note('tick', 90, 0, 0.02, 0.7),
  ),
  slide: touch(note('swish', 76, 0, 0.08, 1, [5]), note('wood', 59, 0.09, 0.04, 0.7)),
  undo: touch(note('swish', 96, 0, 0.09, 0.5, [-14]), ...run('marimba', [72, 67], 0, 0.07, 0.5)),
  merge: touch(
    note('wood', 60, 0, 0.03, 0.4),
    note('marimba', 60, 0, 0.15),
    note('musicBox', 72, 0.03, 0.08, 0.3),
  ),
  match: result(...run('marimba', [72, 79], 0, 0.09, 0.9), note('bell', 84, 0.09, 0.15, 0.5)),
  miss: result(note('marimba', 64, 0, 0.1, 0.7), note('marimba', 60, 0.15, 0.2, 0.6)),
  refuse: result(...run('thud', [53, 52], 0, 0.1, 0.6), ...run('wood', [57, 56], 0, 0.1, 0.5)),
  hint: result(...run('bell', [81, 86], 0, 0.12, 0.7)),
  magic: result(
    ...run('musicBox', [76, 79, 83, 86, 88, 91, 95], 0, 0.045, 0.5),
    note('swish', 100, 0, 0.35, 0.2, [14]),
  ),
  nibble: result(
    ...[0, 1, 2].flatMap((bite) => [
      note('tick', 92 - bite * 2, bite * 0.1, 0.04, 1.2),
      note('wood', 70 - bite * 2, bite * 0.1, 0.04, 0.5, [5]),
    ]),
  ),
  meow: result(note('call', 73, 0, 0.45, 1, [5, 6, 3, -2])),
  splash: result(
    note('rumble', 84, 0, 0.3, 0.3, [10]),
    ...[72, 79, 75].map((pitch, drop) =>
      note('marimba', pitch, 0.08 + drop * 0.09, 0.05, 0.35, [7]),
    ),
  ),
  explosion: result(
    note('rumble', 72, 0, 0.55, 0.85, [-24, -32]),
    note('thud', 48, 0, 0.25, 0.8, [-16]),
    ...run('musicBox', [91, 88, 84], 0.22, 0.08, 0.3),
  ),
  wellDone: tune(
    ...run('marimba', [67, 72, 76, 79], 0, 0.1, 0.8),
    ...chord('bell', [76, 84], 0.42, 0.3, 0.7),
  ),
  win: tune(
    ...run('harp', [60, 64, 67, 72, 76, 79], 0, 0.075, 0.7),
    ...run('bell', [81, 83], 0.5, 0.17, 0.8),
    ...chord('piano', [53, 65, 69], 0.5, 0.28, 0.5),
    ...chord('piano', [48, 64, 67, 72], 0.86, 0.7, 0.5),
    note('bell', 84, 0.86, 0.5),
  ),
  // It falls, but ends on a major chord, so that a loss does not sound harsh.
  lose: tune(
    ...run('piano', [69, 67, 65], 0, 0.26, 0.8),
    note('piano', 53, 0, 0.7, 0.5),
    ...chord('piano', [48, 55, 64], 0.82, 0.7, 0.6),
  ),
  fanfare: tune(
    ...[0, 0.14, 0.28].map((at) => note('brass', 67, at, 0.07)),
    ...chord('brass', [64, 72], 0.42, 0.32, 0.8),
    ...chord('brass', [65, 69], 0.84, 0.14, 0.8),
    ...chord('brass', [67, 74], 1.05, 0.14, 0.8),
    ...chord('brass', [60, 67, 76], 1.26, 0.8, 0.7),
    ...run('thud', [48, 43, 48], 0.42, 0.42, 0.6),
    ...run('bell', [84, 88, 91, 96], 1.26, 0.09, 0.45),
  ),
};

export type EffectName = keyof typeof EFFECTS;
