import { useLayoutEffect } from 'preact/hooks';
import { newId } from '../../platform/chance.ts';
import { dayAt, type Day } from '../../platform/dates.ts';
import { gentle } from '../../data/preferences.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { pageVisible } from '../../platform/visibility.ts';
import { GameClock } from '../session/clock.ts';
import { onInput } from '../session/input.ts';
import { timeSpent } from './records.ts';

/** A shorter stretch, or a smaller addition to one, is not stored. */
const LEAST_MILLIS = 5000;

interface Stretch {
  readonly id: string;
  readonly day: Day;
  /** The milliseconds that have been stored. */
  kept: number;
  /** A page that is merely open, as in a second window, is not being played. */
  isTouched: boolean;
}

/** Keeps a gentle player's time on a page, whether or not they finish anything there. */
export function useTimeKept(activity: string): void {
  const player = gentle.value ? currentPlayerId.value : undefined;
  useLayoutEffect(() => (player ? keepTime(player, activity) : undefined), [player, activity]);
}

/** A tablet may stay on one page for days, so a stretch ends when it sleeps and on a new day. */
function keepTime(player: string, activity: string): () => void {
  const clock = new GameClock(() => pageVisible.value);
  const begin = (): Stretch => ({ id: newId(), day: dayAt(), kept: 0, isTouched: false });
  let stretch = begin();
  function keep(): void {
    const { id, day, kept, isTouched } = stretch;
    const { millis } = clock;
    if (!isTouched || millis - kept < LEAST_MILLIS) return;
    timeSpent.put({ player, day, id, activity, millis });
    stretch.kept = millis;
  }
  function endStretch(): void {
    keep();
    clock.set({ millis: 0, lastMoveAt: 0 });
    stretch = begin();
  }
  // A write that starts as the tab closes is lost, so the time is kept as it grows.
  function noteInput(): void {
    if (stretch.day !== dayAt()) endStretch();
    stretch.isTouched = true;
    clock.markMove();
    keep();
  }
  const stopListening = onInput(noteInput);
  const stop = clock.running.subscribe(endStretch);
  return () => {
    stopListening();
    stop();
    endStretch();
  };
}
