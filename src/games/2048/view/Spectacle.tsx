import bang from 'picture:collision';
import type { JSX } from 'preact';
import { rowAndColumn, type Place } from '../board.ts';
import './Spectacle.css';

/** A moment that no one should miss. It outlasts the next few moves. */
export interface Moment {
  readonly text: string;
  /** Where a Cat exploded. */
  readonly at?: Place;
}

const SPARKS = [...Array(14).keys()];

export function Spectacle({ moment, size }: { moment: Moment; size: number }): JSX.Element {
  const [row, column] = rowAndColumn(moment.at ?? 0, size);
  return (
    <div class="spectacle" aria-hidden="true">
      {moment.at !== undefined && (
        <div class="explosion" style={{ '--row': row, '--column': column }}>
          {SPARKS.map((spark) => (
            <i key={spark} style={{ '--spark': spark }} />
          ))}
          <img src={bang} alt="" />
        </div>
      )}
      <p dir="auto" class={row < size / 2 ? 'spectacle-low' : ''}>
        {moment.text}
      </p>
    </div>
  );
}
