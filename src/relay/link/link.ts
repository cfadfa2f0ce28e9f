import { computed, signal } from '@preact/signals';
import { declarations } from '../../data/declarations.ts';
import { currentIdOf, playerRecords } from '../../data/players.ts';
import { revisionOf, storedHere } from '../../data/revisions.ts';
import { pageVisible } from '../../platform/visibility.ts';
import { when } from '../../platform/watching.ts';
import type { Room } from '../room.ts';
import { copyList, devicesIn, everyDeviceIn, list, moversOf } from './devices.ts';
import { cursorSeen, feedOf, isSeenOld, seenBy, shortId } from './entries.ts';
import { Giver } from './give.ts';
import { MediaFollower } from './media.ts';
import { isNeededFirst } from './pages.ts';
import { linkRecords, type LinkRecord } from './records.ts';
import { Routine } from '../../platform/routine.ts';
import { Taker } from './take.ts';

/** Changes that come quickly, such as a run of moves, go together this often. */
const GIVING_GAP_MILLIS = 250;
const RETRY_MILLIS = 20_000;

/** Keeps all that one player owns the same on this device and in the room of their linked devices. */
export class Link {
  readonly room: Room;
  readonly record = computed(
    (): LinkRecord =>
      (this.last =
        linkRecords.current.value.find(({ key }) => key === this.room.code) ?? this.last),
  );
  /** The id that its player goes by now. */
  readonly player = computed(() => currentIdOf(this.record.value.player));
  /** A device is being removed, so nothing more is sent under this key, and it is not given out. */
  readonly isChangingKey = computed(
    () => this.record.value.removing.length + moversOf(this.room).length > 0,
  );
  readonly giver: Giver;
  readonly taker: Taker;
  readonly media: MediaFollower;
  /** All that is here has reached the relay, but for photos and voices past the room's limit. */
  readonly isSent = computed(
    () => !this.isBehind.value && !this.giver.isFull.value && this.room.delivered.value,
  );
  /** All that the relay holds has been taken in. */
  readonly hasAll = computed(
    () =>
      this.hasRecords.value &&
      this.taker.others.value.every((device) => this.hasSeen(device)) &&
      this.taker.pagesDue.value.length + this.media.coming.value.length === 0,
  );
  /** The player, their settings, sets and games in play are here, whatever is still to follow. */
  readonly canPlay = computed(
    () =>
      !this.taker.pagesDue.value.some(({ name }) => isNeededFirst(name)) &&
      this.taker.hasRecents.value,
  );
  private last: LinkRecord;
  /** Storage has changes that have not been written to the room. */
  private readonly isBehind = signal(true);
  private readonly hasRecords = signal(false);
  private readonly giving = new Routine(() => this.give(), GIVING_GAP_MILLIS);
  private readonly taking = new Routine(() => this.take());
  private readonly fetchingMedia = new Routine(() => this.takeMedia());
  private mediaLookedAt = '';
  private readonly erased = new Set<string>();
  private readonly stops: (() => void)[] = [];

  constructor(room: Room, record: LinkRecord) {
    this.room = room;
    this.last = record;
    const current = (): LinkRecord => this.record.peek();
    this.giver = new Giver(room, current);
    this.taker = new Taker(room, () => this.record.value);
    this.media = new MediaFollower(room);
  }

  /** A hidden tab rests: it sends what it has itself stored, and takes nothing in. */
  start(): void {
    const { room } = this;
    const kinds = [...declarations.values()].filter(({ local }) => !local);
    const revisions = computed(() => kinds.map(({ store }) => revisionOf(store).value).join());
    this.stops.push(
      // In the same head, or the feed would claim a page that has gone.
      when(
        () => room.lostFiles.value,
        () => (room.remove('feed'), this.noteChange()),
      ),
      when(
        () => storedHere.value + 1,
        () => this.noteChange(),
      ),
      when(
        () => pageVisible.value && revisions.value,
        () => this.noteChange(),
      ),
      when(
        () => !pageVisible.value,
        () => this.giving.hurry(),
      ),
      when(
        () => this.record.value.deviceName + this.record.value.turn,
        () => this.enlist(),
      ),
      when(
        () => pageVisible.value && room.caughtUp.value && this.othersNews(),
        () => this.lookAgain(),
      ),
      when(
        () => pageVisible.value && this.media.coming.value.length,
        () => this.fetchingMedia.run(),
      ),
      when(
        () => this.isSent.value && this.hasAll.value && this.spentDevices().length,
        () => this.eraseSpent(),
      ),
    );
    const retry = setInterval(() => pageVisible.peek() && this.retry(), RETRY_MILLIS);
    this.stops.push(() => clearInterval(retry));
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
    for (const part of [this.giver, this.taker, this.media]) part.isStopped = true;
  }

  /** Takes in all that can be had now, photos too. False if storage refused any of it. */
  async takeAll(): Promise<boolean> {
    await this.taking.run();
    const isStored = this.taker.problem.peek() !== 'noRoom';
    await this.fetchingMedia.run();
    return isStored && !this.media.isRefused.peek();
  }

  /** Writes to the room all that storage holds now. */
  giveAll(): Promise<void> {
    return this.giving.hurry();
  }

  /** Whether another device has taken in all that this one holds. */
  isUpToDate(device: string): boolean {
    const cursor = feedOf(this.room, this.room.device)?.cursor ?? Infinity;
    if (this.isBehind.value || seenBy(this.room, device)?.isLacking) return false;
    return cursorSeen(this.room, device, this.room.device) >= cursor;
  }

  /** Its player has been deleted for good, and nothing of theirs is left on the relay. */
  async isSpent(): Promise<boolean> {
    const all = await playerRecords.stored();
    const own = all.filter(({ key }) => currentIdOf(key[1]) === this.player.peek());
    return (
      own.length > 0 &&
      own.every(({ edits }) => edits.length === 0) &&
      this.holdingOut().length === 0
    );
  }

  /** Whether this device has taken in all that another has written. */
  private hasSeen(device: string): boolean {
    const { room } = this;
    return cursorSeen(room, room.device, device) >= (feedOf(room, device)?.cursor ?? 0);
  }

  private noteChange(): void {
    this.isBehind.value = true;
    void this.giving.run();
  }

  /** Changes whenever another device has written, or has finished sending. */
  private othersNews(): string {
    const others = this.room.devices.value.filter((device) => device !== this.room.device);
    return JSON.stringify([
      this.room.isSomeoneSending.value,
      others.map((one) => this.room.stampOf(one)),
    ]);
  }

  private lookAgain(): void {
    // In a room whose key has been changed, it would bring back a part that has been erased.
    if (moversOf(this.room).length === 0) copyList(this.room);
    for (const { fetching } of [this.taker, this.media]) fetching.tryAgain();
    void this.taking.run();
    void this.fetchingMedia.run();
  }

  private retry(): void {
    const isDue = !this.hasAll.peek() || isSeenOld(this.room);
    if (isDue && this.room.caughtUp.peek()) this.lookAgain();
    if (this.isBehind.peek() || this.giver.isFull.peek()) void this.giving.run();
  }

  private enlist(): void {
    const { deviceName: name, turn } = this.record.peek();
    const listed = everyDeviceIn(this.room).find(({ id }) => id === this.room.device);
    if ((listed?.turn ?? 0) < turn) list(this.room, { id: this.room.device, name, turn });
  }

  private async give(): Promise<void> {
    const isHeld = this.record.peek().isJoining === true || this.isChangingKey.peek();
    if (!isHeld) await this.giver.give();
    const kinds = [...declarations.values()].filter(({ media }) => media);
    const state = [
      isHeld,
      this.player.peek(),
      kinds.map(({ store }) => revisionOf(store).peek()),
    ].join();
    if (state !== this.mediaLookedAt) {
      await this.media.look(this.player.peek());
      if (!isHeld) await this.media.give();
      this.mediaLookedAt = state;
    }
    if (!isHeld && !this.giving.isAskedAgain) this.isBehind.value = false;
  }

  /** It gives before it says what it has seen, so a deletion that it has seen has left its own pages. */
  private async take(): Promise<void> {
    const { room, taker } = this;
    await taker.take();
    const cursors = taker.cursors();
    await this.endJoining();
    await this.giving.run();
    const isWhole =
      room.caughtUp.peek() && !taker.problem.peek() && taker.pagesDue.peek().length === 0;
    const seen = seenBy(room, room.device);
    const isNews = Object.entries(cursors).some(
      ([id, cursor]) => cursor !== (seen?.cursors[id] ?? 0),
    );
    const isHeld =
      taker.isStopped || this.record.peek().isJoining === true || moversOf(room).length > 0;
    const isLacking = this.media.coming.peek().length > 0 || undefined;
    const isCurrent = isWhole && !isLacking;
    if (!isHeld && (isNews || isLacking !== seen?.isLacking || (isCurrent && isSeenOld(room)))) {
      const ids = devicesIn(room).map(({ id }) => shortId(id));
      const all = Object.entries({ ...seen?.cursors, ...cursors }).filter(
        ([id]) => ids.includes(id) || id in cursors,
      );
      const at = isCurrent ? Date.now() : seen?.at;
      room.put('seen', { at, isLacking, cursors: Object.fromEntries(all) });
    }
    this.hasRecords.value = isWhole;
  }

  private async takeMedia(): Promise<void> {
    await this.media.take();
    const isNews = seenBy(this.room, this.room.device)?.isLacking && !this.media.coming.peek()[0];
    if (isNews) void this.taking.run();
  }

  /** Once nothing more is on its way, what this device had of its own can go out. */
  private async endJoining(): Promise<void> {
    const { room, taker } = this;
    const { key, isJoining } = this.record.peek();
    const isWritten = taker.others.peek().some((device) => feedOf(room, device)?.owner);
    if (!isJoining || !isWritten || taker.problem.peek()) return;
    await this.giving.hurry();
    await this.fetchingMedia.run();
    const isComing = taker.pagesDue.peek().length + this.media.coming.peek().length > 0;
    // A device that was lost while sending says so for ever, so one other's whole copy is enough.
    const owing = [room.device, ...taker.pagesDue.peek().map(({ device }) => device)];
    const hasCopy = taker.others
      .peek()
      .some((one) => !owing.includes(one) && feedOf(room, one)?.owner);
    if (isComing && ((room.isSomeoneSending.peek() && !hasCopy) || !room.caughtUp.peek())) return;
    room.remove('feed');
    linkRecords.update([key], (old) => old && { ...old, isJoining: false });
  }

  /** The other devices whose part of the relay may still hold what has been deleted for good. */
  private holdingOut(): string[] {
    const { room } = this;
    const purged = feedOf(room, room.device)?.purged ?? 0;
    return this.taker.others.value.filter(
      (device) => cursorSeen(room, device, room.device) < purged,
    );
  }

  /** Those, and the devices that have left, if they are away and all that they wrote is here. */
  private spentDevices(): string[] {
    const { room } = this;
    const left = everyDeviceIn(room).flatMap(({ id, hasLeft }) => (hasLeft ? id : []));
    return [...this.holdingOut(), ...left].filter(
      (device) =>
        room.caughtUp.value &&
        room.devices.value.includes(device) &&
        !room.present.value.has(device) &&
        !this.erased.has(room.stampOf(device) ?? '') &&
        this.hasSeen(device),
    );
  }

  private eraseSpent(): void {
    const spent = this.spentDevices();
    for (const listed of everyDeviceIn(this.room))
      if (spent.includes(listed.id)) list(this.room, listed);
    for (const device of spent) {
      this.erased.add(this.room.stampOf(device) ?? '');
      this.room.eraseDevice(device);
    }
  }
}
