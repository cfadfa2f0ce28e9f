import { signal } from '@preact/signals';
import { persistNow } from '../data/writes.ts';
import { NOTHING_SENT, type Device, type Sent } from './device.ts';

type Change = (sent: Sent) => Sent;

function applied(changes: readonly Change[], sent: Sent): Sent {
  return changes.reduce((changed, change) => change(changed), sent);
}

/**
 * What a device knows the relay to hold of one room. It is stored as changes to whatever is there,
 * so that tabs do not undo each other's.
 */
export class Ledger {
  readonly sent = signal(NOTHING_SENT);
  private readonly device: Device;
  private readonly root: string;
  private readonly tellOtherTabs: () => void;
  private unstored: Change[] = [];
  private turn: Promise<void> = Promise.resolve();
  private isDiscarded = false;

  constructor(device: Device, root: string, tellOtherTabs: () => void) {
    this.device = device;
    this.root = root;
    this.tellOtherTabs = tellOtherTabs;
  }

  load(): Promise<void> {
    return this.inTurn(async () => this.show(await this.device.sent(this.root)));
  }

  /** It shows at once, and settles when storing has been tried. */
  async change(change: Change): Promise<void> {
    if (this.isDiscarded) return;
    this.unstored.push(change);
    this.sent.value = change(this.sent.peek());
    await persistNow(`${this.device.name}/sent/${this.root}`, () =>
      this.inTurn(() => this.store()),
    );
  }

  discard(): void {
    this.isDiscarded = true;
    this.unstored = [];
  }

  private async store(): Promise<void> {
    const changes = [...this.unstored];
    if (changes.length === 0) return;
    const stored = await this.device.changeSent(this.root, (sent) => applied(changes, sent));
    this.unstored.splice(0, changes.length);
    this.show(stored);
    this.tellOtherTabs();
  }

  private show(stored: Sent | undefined): void {
    if (stored) this.sent.value = applied(this.unstored, stored);
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.turn = this.turn.then(job, job));
  }
}
