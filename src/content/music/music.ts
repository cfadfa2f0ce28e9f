import type { Music } from '../../platform/audio/notes.ts';
import type { MusicId } from './tracks.ts';

/** The music of Memoria's menu or of a theme, for `playMusic`. */
export function musicOf(id: MusicId): Music {
  return async () => (await import('./tracks.ts')).trackOf(id);
}
