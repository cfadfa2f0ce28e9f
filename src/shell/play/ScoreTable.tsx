import type { JSX } from 'preact';
import { linesOf, type Score } from './score.ts';
import './ScoreTable.css';

/** One or more players' scores, side by side. */
export function ScoreTable({
  scores,
}: {
  scores: readonly (Score & { name: string })[];
}): JSX.Element {
  const columns = scores.map(linesOf);
  return (
    <table class="score-table">
      <thead>
        <tr>
          <td />
          {scores.map(({ name }, index) => (
            <th key={index} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0]?.map(([label], row) => (
          <tr key={row}>
            <th scope="row">{label}</th>
            {columns.map((lines, index) => (
              <td key={index}>{lines[row]?.[1]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
