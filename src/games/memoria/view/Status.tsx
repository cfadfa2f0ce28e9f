import type { JSX } from 'preact';
import { formatNumber } from '../../../platform/messages.ts';
import { Stars } from '../../../ui/controls/Stars.tsx';
import type { MemoriaGame } from '../dealing.ts';
import { starsFor } from '../rules.ts';
import type { Stage } from '../timing.ts';
import './Status.css';
import { earnsStars, headline, t, themeName } from './words.ts';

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

/** The theme, and the round counter with a pip for each round. A message may replace the counter. */
export function Status({ game, stage }: { game: MemoriaGame; stage: Stage }): JSX.Element {
  const { theme, rounds, mode } = game.view;
  const { round } = stage.layout;
  const finished = game.summary.measure;
  const message = headline(game, stage);
  return (
    <div class="memoria-status">
      <div class="memoria-status-theme" role="group" aria-label={t('theme')}>
        <span class="figure-value">{themeName(theme)}</span>
        {mode === 'practice' && <small>{t('practice')}</small>}
        {earnsStars(game) && <Stars count={starsFor(finished)} />}
      </div>
      <div class="memoria-status-round" role="group" aria-label={t('round')}>
        {message ? (
          <span key={game.moveCount} class="figure-value memoria-message">
            {message}
          </span>
        ) : (
          <span>
            <small aria-hidden="true">{t('round')} </small>
            <span class="figure-value" dir="auto">
              {t('roundOf', { round, rounds })}
            </span>
          </span>
        )}
        <span class="memoria-pips">
          {Array.from({ length: rounds }, (_, index) => (
            <span key={index} class={index < finished ? 'memoria-pip-done' : ''} />
          ))}
        </span>
      </div>
    </div>
  );
}
