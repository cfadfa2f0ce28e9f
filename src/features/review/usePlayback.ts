import { useLayoutEffect, useState } from 'preact/hooks';
import { pageVisible } from '../../platform/visibility.ts';

/** A game plays back in about a minute, but never too slowly to bear or too fast to follow. */
const WHOLE_MILLIS = 60_000;
const SLOWEST_MILLIS = 1100;
const FASTEST_MILLIS = 140;
const MOMENT_MILLIS = 3000;

export interface Playback {
  readonly step: number;
  readonly last: number;
  /** It came here from the step before, so the move can be shown as it happened. */
  readonly advanced: boolean;
  readonly playing: boolean;
  readonly goTo: (step: number) => void;
  readonly stepBy: (steps: number) => void;
  readonly toggle: () => void;
}

/** The place in a game of `last` steps. Playing lingers at each key moment. */
export function usePlayback(last: number, moments: readonly number[]): Playback {
  const [place, setPlace] = useState({ step: 0, advanced: false, playing: false });
  const { step, playing } = place;
  const visible = pageVisible.value;

  function move(choose: (from: number) => number, play = false): void {
    setPlace(({ step: from }) => {
      const to = Math.max(0, Math.min(last, choose(from)));
      return { step: to, advanced: to === from + 1, playing: play && to < last };
    });
  }

  useLayoutEffect(() => {
    if (!playing || !visible) return undefined;
    const pace = Math.max(FASTEST_MILLIS, Math.min(SLOWEST_MILLIS, WHOLE_MILLIS / last));
    const wait = moments.includes(step) ? MOMENT_MILLIS : pace;
    const timer = setTimeout(() => move((from) => from + 1, true), wait);
    return () => clearTimeout(timer);
  }, [step, playing, visible]);

  return {
    ...place,
    last,
    goTo: (to) => move(() => to),
    stepBy: (steps) => move((from) => from + steps),
    toggle: () => (playing ? move((at) => at) : move((at) => (at < last ? at + 1 : 0), true)),
  };
}
