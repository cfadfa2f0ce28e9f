// Time that passes only when a sequence lets it.

export interface Timer {
  readonly at: number;
  readonly work: () => void;
}

export class Clock {
  now = 0;
  /** The first to go off is the last. Those of one instant go off in the order they were set. */
  private readonly timers: Timer[] = [];

  set(millis: number, work: () => void): Timer {
    const timer = { at: this.now + Math.ceil(millis), work };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return timer;
  }

  clear(timer: Timer): void {
    const index = this.timers.lastIndexOf(timer);
    if (index >= 0) this.timers.splice(index, 1);
  }

  /** Goes on to the next timer and gives it, or else goes on to `end`. */
  next(end: number): Timer | undefined {
    const timer = (this.timers.at(-1)?.at ?? Infinity) <= end ? this.timers.pop() : undefined;
    this.now = timer?.at ?? end;
    return timer;
  }
}
