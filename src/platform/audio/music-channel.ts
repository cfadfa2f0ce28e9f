import { createFader, type Fader } from './fader.ts';
import type { Note, Track } from './notes.ts';
import { endOf, playNote } from './synth.ts';

export const FADE_SECONDS = 1.5;
/** How far ahead notes are scheduled, so that a busy page does not make the music stumble. */
const AHEAD_SECONDS = 1.2;

interface Performance {
  readonly track: Track;
  readonly fader: Fader;
  /** The bar being scheduled: its number, when it starts and ends, and its notes still to go. */
  bar: { number: number; start: number; end: number; notes: readonly Note[] };
  silentAt: number;
  /** A long note outlasts the fade, and is freed only if the audio runs until it ends. */
  lastNoteEndsAt: number;
}

export interface MusicChannel {
  /** Fades to another track, or to silence. */
  play(track: Track | undefined, now: number): void;
  /** Schedules the coming notes, and says whether any music is left. Call it twice a second. */
  advance(now: number): boolean;
}

function schedule(performance: Performance, now: number): void {
  const until = Math.min(now + AHEAD_SECONDS, performance.silentAt);
  for (;;) {
    const { bar, track, fader } = performance;
    // Notes missed while the page was stalled are left out, not played in a heap.
    const due = bar.notes.filter(({ at }) => bar.start + at >= now && bar.start + at < until);
    for (const note of due) {
      playNote(fader.input, note, bar.start);
      performance.lastNoteEndsAt = Math.max(performance.lastNoteEndsAt, bar.start + endOf(note));
    }
    bar.notes = bar.notes.filter(({ at }) => bar.start + at >= until);
    if (bar.end >= until) return;
    const { seconds, notes } = track(bar.number + 1);
    performance.bar = { number: bar.number + 1, start: bar.end, end: bar.end + seconds, notes };
  }
}

export function createMusicChannel(output: AudioNode): MusicChannel {
  const performances = new Set<Performance>();
  let current: Performance | undefined;

  function begin(track: Track, start: number): Performance {
    const bar = { number: -1, start, end: start, notes: [] };
    return { track, fader: createFader(output, 0), bar, silentAt: Infinity, lastNoteEndsAt: 0 };
  }

  function play(track: Track | undefined, now: number): void {
    if (track === current?.track) return;
    if (current) {
      current.fader.fadeTo(0, now, FADE_SECONDS);
      current.silentAt = now + FADE_SECONDS;
    }
    // Tracks differ in key and tempo, so the new one waits until the old is half gone.
    const start = now + (current ? FADE_SECONDS / 2 : 0.05);
    const fading = [...performances].find((old) => old.track === track && old.silentAt > now);
    current = fading ?? (track && begin(track, start));
    if (!current) return;
    current.silentAt = Infinity;
    current.fader.fadeTo(1, now, FADE_SECONDS);
    performances.add(current);
  }

  function advance(now: number): boolean {
    for (const performance of performances) {
      if (now < performance.silentAt) {
        schedule(performance, now);
      } else if (now >= performance.lastNoteEndsAt) {
        performance.fader.input.disconnect();
        performances.delete(performance);
      }
    }
    return performances.size > 0;
  }

  return { play, advance };
}
