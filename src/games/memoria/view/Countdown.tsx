import type { JSX } from 'preact';
import { formatNumber } from '../../../platform/messages.ts';
import './Countdown.css';
import { t } from './t.ts';

const TICKS = 24;

/** The seconds left, inside a dial whose ticks go out. */
export function Countdown({ left, whole }: { left: number; whole: number }): JSX.Element {
  const ticks = Math.min(Math.max(whole, 2), TICKS);
  const lit = Math.ceil((left / whole) * ticks);
  return (
    <span class="memoria-countdown" role="timer" aria-label={t('secondsLeft')}>
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        {Array.from({ length: ticks }, (_, index) => (
          <circle
            key={index}
            r="18"
            pathLength={ticks}
            stroke-dasharray={`${1 - ticks / 60} ${ticks}`}
            transform={`rotate(${(index * 360) / ticks - 87})`}
            opacity={index < lit ? 1 : 0.18}
          />
        ))}
      </svg>
      {formatNumber(left)}
    </span>
  );
}
