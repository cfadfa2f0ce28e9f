import type { Place } from '../board.ts';
import type { Event } from '../rules.ts';

/** A tile that slides into a cell and is gone: merged, or eaten. */
export interface Ghost {
  readonly from: Place;
  readonly value: number;
}

/** How one cell came to look as it does. */
export interface Motion {
  readonly arrival?: 'slid' | 'merged' | 'added' | 'fed';
  readonly from?: Place;
  readonly ghosts: readonly Ghost[];
}

/** What each cell has to show of the last move. The board never compares positions to guess. */
export function motionsOf(events: readonly Event[]): Map<Place, Motion> {
  const motions = new Map<Place, Motion>();
  const note = (place: Place, change: Partial<Motion>, ...ghosts: Ghost[]): void => {
    const before = motions.get(place);
    motions.set(place, { ...before, ...change, ghosts: [...(before?.ghosts ?? []), ...ghosts] });
  };
  for (const event of events) {
    if (event.type === 'slid') note(event.to, { arrival: 'slid', from: event.from });
    if (event.type === 'cat-fed') note(event.to, { arrival: 'fed' }, event);
    if (event.type === 'tile-added' || event.type === 'cat-arrived')
      note(event.at, { arrival: 'added' });
    if (event.type === 'merged') {
      const value = event.value / 2;
      const first = { from: motions.get(event.to)?.from ?? event.to, value };
      note(event.to, { arrival: 'merged' }, first, { from: event.from, value });
    }
  }
  return motions;
}
