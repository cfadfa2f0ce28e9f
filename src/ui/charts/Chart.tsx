import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../platform/messages.ts';
import { roundCeiling, thinned } from './chart-scale.ts';
import './Chart.css';

/** A long series is thinned to this many points, and this many rows for a screen reader. */
const MOST_DRAWN = 400;
const MOST_ROWS = 120;
const MOST_DOTS = 30;
/** A press within this many pixels of a mark picks the mark. */
const MARK_REACH = 14;

export interface ChartProps {
  /** What is measured: the caption, and the heading of the table's values. */
  readonly title: string;
  /** What runs along the bottom, such as "Week". */
  readonly across: string;
  /** Evenly spaced and not negative. The line passes over one that is missing. */
  readonly values: readonly (number | undefined)[];
  readonly labelOf: (index: number) => string;
  readonly format?: ((value: number) => string) | undefined;
  /** The top of the scale, if it is fixed. */
  readonly top?: number | undefined;
  /** Points to pick out, each with its words for the table. */
  readonly marks?: readonly { readonly index: number; readonly label: string }[];
  /** The point in question now. Its value stands beside the caption. */
  readonly current?: number;
  /** A second line over the same points, dashed and with hollow dots. */
  readonly second?: { readonly title: string; readonly values: ChartProps['values'] } | undefined;
  /** Called with the point under a pressed pointer. The page must offer keys for the same. */
  readonly onPick?: (index: number) => void;
}

/** A line chart in the accent colour, with its table for screen readers. `--chart-height` sizes it. */
export function Chart(props: ChartProps): JSX.Element {
  const { title, across, values, labelOf, format = formatNumber, marks, current, second } = props;
  const others = second?.values;
  const highest = useMemo(
    () => values.concat(others ?? []).reduce<number>((most, value = 0) => Math.max(most, value), 0),
    [values, others],
  );
  const top = props.top ?? roundCeiling(highest);
  const last = values.length - 1;
  const xOf = (index: number): number => (last > 0 ? (100 * index) / last : 50);
  const yOf = (index: number, series = values): number => 100 - (100 * (series[index] ?? 0)) / top;
  const marked = new Map(marks?.map(({ index, label }) => [index, label]));
  const known = (most: number, ...series: ChartProps['values'][]): number[] =>
    thinned(values.length, most, [...marked.keys()]).filter((index) =>
      series.some((one) => one[index] !== undefined),
    );
  const lineOf = (series: ChartProps['values']): string =>
    known(MOST_DRAWN, series)
      .map((index) => `${xOf(index).toFixed(2)},${yOf(index, series).toFixed(2)}`)
      .join(' ');
  const drawn = known(MOST_DRAWN, values);
  const line = lineOf(values);
  const cell = (value: number | undefined): string => (value === undefined ? '' : format(value));
  const now = current === undefined ? undefined : values[current];
  const dot = (index: number, kind: string, series = values): JSX.Element => (
    <i
      key={kind + index}
      class={kind}
      style={{ left: `${xOf(index)}%`, top: `${yOf(index, series)}%` }}
    />
  );

  function pick(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const at = Math.max(0, Math.min(1, (event.clientX - left) / width)) * last;
    const away = (index: number): number => Math.abs(index - at);
    const reach = event.type === 'pointerdown' ? (MARK_REACH * last) / width : 0;
    const near = [...marked.keys()].filter((index) => away(index) < reach);
    props.onPick?.(near.sort((one, other) => away(one) - away(other))[0] ?? Math.round(at));
  }

  return (
    <div class={`chart ${marked.size > MOST_DOTS ? 'chart-crowded' : ''}`}>
      <div class="chart-caption spread small-print" aria-hidden="true">
        {title}
        {second && <span class="chart-key">{second.title}</span>}
        {now !== undefined && <b>{format(now)}</b>}
      </div>
      <div class="chart-drawing" dir="ltr" aria-hidden="true">
        <div class="chart-scale">
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{format(value)}</span>
          ))}
        </div>
        <div class="chart-plot" onPointerDown={pick} onPointerMove={pick}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path class="chart-rules" d="M0 0H100M0 50H100M0 100H100" />
            <polygon points={`${xOf(drawn[0] ?? 0)},100 ${line} ${xOf(drawn.at(-1) ?? 0)},100`} />
            {others && <polyline class="chart-second" points={lineOf(others)} />}
            <polyline points={line} />
            {current !== undefined && <path class="chart-cursor" d={`M${xOf(current)} 0V100`} />}
          </svg>
          {others && known(MOST_DOTS, others).map((index) => dot(index, 'chart-hollow', others))}
          {drawn.length <= MOST_DOTS && drawn.map((index) => dot(index, 'chart-dot'))}
          {drawn.filter((index) => marked.has(index)).map((index) => dot(index, 'chart-mark'))}
          {current !== undefined && now !== undefined && dot(current, 'chart-current')}
        </div>
        <div class="chart-ends spread">
          {thinned(values.length, 2).map((index) => (
            <span key={index} dir="auto">
              {labelOf(index)}
            </span>
          ))}
        </div>
      </div>
      <div class="unseen">
        <table>
          <caption>{title}</caption>
          <thead>
            <tr>
              <th scope="col">{across}</th>
              <th scope="col">{title}</th>
              {second && <th scope="col">{second.title}</th>}
            </tr>
          </thead>
          <tbody>
            {known(MOST_ROWS, values, others ?? []).map((index) => (
              <tr key={index}>
                <th scope="row">{labelOf(index)}</th>
                <td>
                  {cell(values[index])} {marked.get(index)}
                </td>
                {others && <td>{cell(others[index])}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
