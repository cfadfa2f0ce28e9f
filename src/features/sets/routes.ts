// The addresses of a set's pages.
import type { ItemSet } from '../../content/sets/set.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { pins } from '../../play/pins/records.ts';

/** `sets/ID`, then any of its pages' parts. A blank part at the end is left out. */
export function setRoute(id: string, ...parts: readonly (string | undefined)[]): string {
  return ['sets', id, ...parts].flatMap((part) => (part ? encodeURIComponent(part) : [])).join('/');
}

/** Puts a set's page on the current player's home page. */
export function pinSet({ id, title }: Pick<ItemSet, 'id' | 'title'>): void {
  pins.put({ player: currentPlayerId.peek(), route: setRoute(id), kind: 'set', title });
}

/** The parts of an address. One that is cut off in mid-letter is kept as it is. */
export function partsOf(rest: string): string[] {
  return rest.split('/').map((part) => {
    try {
      return decodeURIComponent(part);
    } catch {
      return part;
    }
  });
}
