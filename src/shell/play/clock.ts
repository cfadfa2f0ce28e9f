import { computed, signal, type ReadonlySignal } from '@preact/signals';

/** A game left open on the kitchen table is not being played: one move counts this long at most. */
const LONGEST_MOVE_MILLIS = 15 * 60_000;

/** Adds up the time for which one game has been played. */
export class Stopwatch {
  lastMoveAt: number;
  private counted: number;
  private startedAt: number | undefined;

  constructor(millis: number, lastMoveAt: number) {
    this.counted = millis;
    this.lastMoveAt = lastMoveAt;
  }

  get millis(): number {
    const running = this.startedAt === undefined ? 0 : performance.now() - this.startedAt;
    return Math.round(Math.min(this.counted + running, this.lastMoveAt + LONGEST_MOVE_MILLIS));
  }

  run(running: boolean): void {
    this.counted = this.millis;
    this.startedAt = running ? performance.now() : undefined;
  }

  markMove(): void {
    this.run(this.startedAt !== undefined);
    this.lastMoveAt = this.counted;
  }
}

export interface Holds {
  readonly held: ReadonlySignal<boolean>;
  hold(): () => void;
}

/** Counts the reasons to keep a clock stopped. */
export function createHolds(): Holds {
  const count = signal(0);
  return {
    held: computed(() => count.value > 0),
    hold() {
      count.value = count.peek() + 1;
      return () => (count.value = count.peek() - 1);
    },
  };
}
