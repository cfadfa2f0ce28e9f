import type { JSX } from 'preact';

/** The pips of a die, as places on a grid of three by three. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** Up to six as on a die; more in fives, which are quick to count. */
export function Dots({ count }: { readonly count: number }): JSX.Element {
  const groups =
    count <= 6
      ? [count]
      : Array.from({ length: Math.ceil(count / 5) }, (_, group) => Math.min(5, count - group * 5));
  const columns = groups.length > 2 ? 2 : 1;
  const rows = Math.ceil(groups.length / columns);
  return (
    <svg class="pairs-dots" viewBox={`0 0 ${columns * 40} ${rows * 40}`}>
      {groups.map((size, group) => (
        <g
          key={group}
          transform={`translate(${(group % columns) * 40} ${Math.floor(group / columns) * 40})`}
        >
          {groups.length > 1 && <rect x="1.5" y="1.5" width="37" height="37" rx="8" />}
          {Array.from(PIPS[size] ?? '', Number).map((pip) => (
            <circle key={pip} cx={10 + (pip % 3) * 10} cy={10 + Math.floor(pip / 3) * 10} r="4.4" />
          ))}
        </g>
      ))}
    </svg>
  );
}
