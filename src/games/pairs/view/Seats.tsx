import baby from 'icon:baby';
import type { JSX } from 'preact';
import { formatNumber } from '../../../platform/messages.ts';
import { currentIdOf, player, players, type Player } from '../../../data/players.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { Choice, Select, TextField } from '../../../ui/controls/fields.tsx';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { peopleOf, type Options } from '../dealing.ts';
import { LONGEST_NAME, MOST_PLAYERS, STRENGTHS, type Seat } from '../setup.ts';
import { SeatBadge } from './Board.tsx';
import './Seats.css';
import { t } from './words.ts';

const COUNTS = Array.from({ length: MOST_PLAYERS }, (_, index) => index + 1);

function seatFor({ id, name }: Player): Seat {
  return { player: id, ...(name && { name }) };
}

/** The device's players who have no seat yet, the current one first. */
function unseated(seats: readonly Seat[]): Player[] {
  const all = [player.value, ...players.value.filter((one) => one !== player.value)];
  return all.filter(({ id }) => !seats.some((seat) => seat.player === id));
}

/**
 * Who a new game would seat. Players may have been renamed or deleted since they were chosen, and a
 * first seat that was never chosen is the current player's.
 */
export function seatsToday(options: Options): Seat[] {
  const seats = peopleOf(options);
  return seats.map(({ player: id, ...seat }, at) => {
    const isOpen = at === 0 && !id && seat.name === undefined;
    const known = isOpen
      ? unseated(seats)[0]
      : players.value.find((one) => one.id === currentIdOf(id ?? ''));
    return known ? { handicap: seat.handicap, ...seatFor(known) } : { name: '', ...seat };
  });
}

function resized(seats: readonly Seat[], count: number): Seat[] {
  const waiting = unseated(seats).map(seatFor);
  return Array.from({ length: count }, (_, at) => seats[at] ?? waiting.shift() ?? {});
}

interface SeatRowProps {
  readonly seats: readonly Seat[];
  readonly at: number;
  readonly onChange: (seat: Seat) => void;
}

/** One of the device's players, or a guest or a team with a name of their own. */
function SeatRow({ seats, at, onChange }: SeatRowProps): JSX.Element {
  const seat = seats[at] ?? {};
  const { handicap = false } = seat;
  const label = t('player', { number: at + 1 });
  const free = unseated(seats.toSpliced(at, 1));
  function sit(id: string): void {
    const chosen = free.find((one) => one.id === id);
    onChange({ ...(chosen ? seatFor(chosen) : { name: '' }), handicap });
  }
  return (
    <div class="pairs-seat">
      <SeatBadge seat={at} />
      {free.length > 0 && (
        <Select
          label={t('seat', { number: at + 1 })}
          hideLabel
          value={seat.player ?? ''}
          options={[
            ...free.map(({ id, name }) => ({ value: id, label: name || label })),
            { value: '', label: t('guest') },
          ]}
          onChange={sit}
        />
      )}
      {!seat.player && (
        <TextField
          label={label}
          placeholder={label}
          value={seat.name ?? ''}
          maxLength={LONGEST_NAME}
          onChange={(name) => onChange({ name, handicap })}
        />
      )}
      <IconButton
        kind="plain"
        icon={baby}
        label={t('handicap', { name: seat.name?.trim() || label })}
        aria-pressed={handicap}
        onClick={() => onChange({ ...seat, handicap: !handicap })}
      />
    </div>
  );
}

interface SeatsProps {
  readonly seats: readonly Seat[];
  readonly computer: Options['computer'];
  readonly onChange: (changes: { seats?: Seat[]; computer?: Options['computer'] }) => void;
}

/** How many play, up to four with the computer, and who sits where. */
export function Seats({ seats, computer, onChange }: SeatsProps): JSX.Element {
  const hasOpponent = seats.length > 1 || computer !== 'none';
  return (
    <>
      <div class="pairs-together columns">
        <Choice
          label={t('players')}
          value={seats.length}
          options={COUNTS.map((value) => ({ value, label: formatNumber(value) }))}
          onChange={(count) => onChange({ seats: resized(seats, count) })}
        />
        {seats.length < MOST_PLAYERS && (
          <Choice
            label={t('opponent')}
            value={computer}
            options={(['none', ...STRENGTHS] as const).map((value) => ({
              value,
              label: t(`strength.${value}`),
            }))}
            onChange={(value) => onChange({ computer: value })}
          />
        )}
      </div>
      {hasOpponent && (
        <div class="pairs-seats columns">
          {seats.map((_, at) => (
            <SeatRow
              key={at}
              seats={seats}
              at={at}
              onChange={(seat) => onChange({ seats: seats.with(at, seat) })}
            />
          ))}
        </div>
      )}
      {hasOpponent && (
        <p class="pairs-handicap small-print">
          <Icon path={baby} /> {t('handicapNote')}
        </p>
      )}
    </>
  );
}
