/** After slow work, such as writing many pages, the next run waits this many times as long. */
const REST_TIMES = 2;
const LONGEST_REST_MILLIS = 3000;

/** Work that runs one at a time, and once more if it is asked for meanwhile. */
export class Routine {
  private readonly work: () => Promise<void>;
  private readonly gapMillis: number;
  private last: Promise<void> = Promise.resolve();
  private next: Promise<void> | undefined;
  private restsUntil = 0;
  private isHurried = false;
  private endRest: (() => void) | undefined;

  constructor(work: () => Promise<void>, gapMillis = 0) {
    this.work = work;
    this.gapMillis = gapMillis;
  }

  get isAskedAgain(): boolean {
    return this.next !== undefined;
  }

  /** Settles after a run that begins later than this call. Work that fails waits to be asked again. */
  run(): Promise<void> {
    return (this.next ??= this.last = this.last.then(() => this.rest()).then(() => this.begin()));
  }

  /** As `run`, without the gap. */
  hurry(): Promise<void> {
    this.isHurried = true;
    this.endRest?.();
    return this.run();
  }

  private async rest(): Promise<void> {
    const millis = this.restsUntil - performance.now();
    if (millis <= 0 || this.isHurried || globalThis.document?.hidden) return;
    await new Promise<void>((resolve) => setTimeout((this.endRest = resolve), millis));
  }

  private async begin(): Promise<void> {
    [this.next, this.isHurried] = [undefined, false];
    const since = performance.now();
    await this.work().catch(() => undefined);
    const slow = Math.min(LONGEST_REST_MILLIS, (performance.now() - since) * REST_TIMES);
    if (this.gapMillis > 0) this.restsUntil = performance.now() + Math.max(this.gapMillis, slow);
  }
}
