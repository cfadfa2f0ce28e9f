import type { JSX } from 'preact';
import { reducedMotion } from '../../../data/preferences.ts';
import { useDelayed } from '../../../ui/hooks.ts';
import { rowAndColumn, type Place } from '../board.ts';
import './Spectacle.css';

/** A notable event, shown over the board. It stays there during the next few moves. */
export interface Moment {
  readonly text: string | undefined;
  /** The cell that the text speaks of, and keeps clear of. */
  readonly about: Place;
  /** A large burst throws sparks across the board. A small one keeps near its cell. */
  readonly bursts: readonly { at: Place; picture: string; isLarge: boolean }[];
}

/** The effect is delayed until the tile that caused it has arrived. */
const ARRIVAL_MILLIS = 70;
const SPARKS = [...Array(14).keys()];

export function Spectacle({ moment, size }: { moment: Moment; size: number }): JSX.Element | null {
  if (!useDelayed(true, ARRIVAL_MILLIS, reducedMotion.peek())) return null;
  const isHigh = moment.about < (size * size) / 2;
  return (
    <div class="spectacle" aria-hidden="true">
      {moment.bursts.map(({ at, picture, isLarge }, index) => {
        const [row, column] = rowAndColumn(at, size);
        return (
          <div
            key={index}
            class={`explosion ${isLarge ? '' : 'explosion-small'}`}
            style={{ '--row': row, '--column': column }}
          >
            {isLarge && SPARKS.map((spark) => <i key={spark} style={{ '--spark': spark }} />)}
            <img src={picture} alt="" />
          </div>
        );
      })}
      {moment.text && (
        <p dir="auto" class={isHigh ? 'spectacle-low' : ''}>
          {moment.text}
        </p>
      )}
    </div>
  );
}
