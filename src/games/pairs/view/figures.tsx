import { formatNumber } from '../../../platform/messages.ts';
import type { Figure } from '../../../ui/frame/GameFrame.tsx';
import type { View } from '../rules.ts';
import { SeatBadge } from './SeatBadge.tsx';
import { t } from './t.ts';
import { seatName } from './words.ts';

/** Alone: pairs, turns, mistakes and any best. Together: each player's pairs. */
export function figuresOf(view: View, best: number | undefined): Figure[] {
  const { players, winners } = view;
  if (players.length > 1) {
    return players.map(({ pairs }, seat) => ({
      label: seatName(view, seat),
      value: (
        <span class="pairs-score">
          <SeatBadge seat={seat} />
          {formatNumber(pairs)}
        </span>
      ),
      current: winners.length > 0 ? winners.includes(seat) : seat === view.player,
    }));
  }
  const found = [players[0]?.pairs ?? 0, view.cards.length / 2]
    .map(formatNumber)
    .join('\u202f/\u202f');
  return [
    { label: t('pairs'), value: found },
    { label: t('turns'), value: view.turns },
    { label: t('measure'), value: view.mistakes },
    ...(best === undefined ? [] : [{ label: t('best'), value: best }]),
  ];
}
