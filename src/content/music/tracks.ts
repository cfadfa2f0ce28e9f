import type { Track } from '../../platform/audio/notes.ts';
import { arrange } from './arrange.ts';
import { SCORES } from './scores.ts';

export type MusicId = keyof typeof SCORES;

const tracks: Partial<Record<MusicId, Track>> = {};

/** Always the same track for a score, so that choosing it again does not restart it. */
export function trackOf(id: MusicId): Track {
  return (tracks[id] ??= arrange(SCORES[id]));
}
