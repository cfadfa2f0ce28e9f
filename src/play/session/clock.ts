import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Clock } from '../../games/contract.ts';

/** A game left open on the kitchen table is not being played: one move counts this long at most. */
const LONGEST_MOVE_MILLIS = 15 * 60_000;

/** Adds up the time for which a game has been played. */
export class GameClock implements Clock {
  readonly running: ReadonlySignal<boolean>;
  lastMoveAt = 0;
  private readonly holds = signal(0);
  private counted = 0;
  private startedAt: number | undefined;

  /** `mayRun` reads signals: whether the game is in play and in sight. */
  constructor(mayRun: () => boolean) {
    this.running = computed(() => mayRun() && this.holds.value === 0);
  }

  get millis(): number {
    const running = this.startedAt === undefined ? 0 : performance.now() - this.startedAt;
    return Math.round(Math.min(this.counted + running, this.lastMoveAt + LONGEST_MOVE_MILLIS));
  }

  since(moment: 'start' | 'move'): number {
    return this.millis - (moment === 'start' ? 0 : this.lastMoveAt);
  }

  hold(): () => void {
    this.holds.value = this.holds.peek() + 1;
    return () => (this.holds.value = this.holds.peek() - 1);
  }

  /** Counts the time so far, and goes on counting if `running` says so. */
  lap(): void {
    this.counted = this.millis;
    this.startedAt = this.running.peek() ? performance.now() : undefined;
  }

  markMove(): void {
    this.lap();
    this.lastMoveAt = this.counted;
  }

  set({ millis, lastMoveAt }: { readonly millis: number; readonly lastMoveAt: number }): void {
    this.startedAt = undefined;
    this.counted = millis;
    this.lastMoveAt = lastMoveAt;
    this.lap();
  }
}
