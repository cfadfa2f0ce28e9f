import type { Seen } from '../analysis.ts';
import type { Slip, View } from './state.ts';

const PARTS = ['start', 'middle', 'end'] as const;
/** Fewer slips than this show no habit. */
const FEWEST_SLIPS = 3;

/** One pick, beside the row that had been studied. */
export interface Pick {
  readonly row: readonly (string | null)[];
  /** What had been picked for each place in the row, this pick included. */
  readonly picked: readonly (string | null)[];
  readonly place: number;
  readonly right: boolean;
  /** How many moves had been played when the row was last studied, and once this pick was made. */
  readonly studied: number;
  readonly played: number;
}

export interface Habit {
  /** The slips at each place, over this game and earlier ones. */
  readonly byPlace: readonly number[];
  /** The third of a row with the most slips, if one stands out. */
  readonly part: (typeof PARTS)[number] | undefined;
}

export interface Findings {
  readonly picks: readonly Pick[];
  readonly habit: Habit;
}

export function picksIn({ views, moves }: Omit<Seen<View>, 'others'>): Pick[] {
  let studied = 0;
  return moves.flatMap((move, index) => {
    const { phase, deck, asked, sequence } = views[index] as View;
    if (phase === 'study') studied = index;
    const card = deck[Number(move.split(' ')[1])];
    if (card === undefined || asked === null) return [];
    const row = (views[studied] as View).sequence;
    const picked = sequence.with(asked, card);
    return { row, picked, place: asked, right: row[asked] === card, studied, played: index + 1 };
  });
}

function habitOf(slips: readonly Slip[]): Habit {
  const longest = slips.reduce((most, { length }) => Math.max(most, length), 0);
  const byPlace = Array.from(
    { length: longest },
    (_, at) => slips.filter(({ place }) => place === at).length,
  );
  const counts = PARTS.map(
    (_, third) =>
      slips.filter(({ place, length }) => Math.floor((3 * place + 1.5) / length) === third).length,
  );
  const most = Math.max(...counts);
  const standsOut =
    slips.length >= FEWEST_SLIPS && counts.indexOf(most) === counts.lastIndexOf(most);
  return { byPlace, part: standsOut ? PARTS[counts.indexOf(most)] : undefined };
}

export function analyse(seen: Seen<View>, earlier: readonly Slip[]): Findings {
  const picks = picksIn(seen);
  const slips = picks
    .filter(({ right }) => !right)
    .map(({ place, row }) => ({ place, length: row.length }));
  return { picks, habit: habitOf([...earlier, ...slips]) };
}
