import { BIG_SHIFT, BOARD, CODES, EXIT_BIT, type Words } from './bitboard.ts';

/** An entry is a position's four words, then its link: `parent << 10 | from << 5 | to`. */
const ENTRY = 5;
const LINK = 4;
/** The link of a position that the search starts from. Its `to` is a bit that no block is on. */
const ROOT = -1;
/** Room for the classic layout's group without growing. */
const FIRST_CAPACITY = 1 << 14;
/** More moves than any position has. */
const MOST_MOVES = 128;

// Bound here, because a read of an import is slow before the code is optimised.
const [codes, board, bigShift, exitBit] = [CODES, BOARD, BIG_SHIFT, EXIT_BIT];

/**
 * A breadth-first search over positions, with mirror images merged. Entries lie in one array in
 * the order found, which is also the queue; an open-addressed table of their numbers finds them.
 */
export class Search {
  size = 0;
  private entries = new Int32Array(FIRST_CAPACITY * ENTRY);
  /** An entry's number plus one, or 0. Never more than half full. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);
  private shift = Math.clz32(FIRST_CAPACITY);

  get bytes(): number {
    return this.entries.byteLength + this.slots.byteLength;
  }

  /** Forgets every position but keeps the memory. */
  startFrom(words: Words): void {
    this.slots.fill(0);
    this.size = 0;
    this.add(words[0], words[1], words[2], words[3], ROOT);
  }

  /**
   * Keeps only the won positions, as starts, so that links will lead towards the nearest win.
   * If there are none it changes nothing, and returns false.
   */
  startFromWins(): boolean {
    const { entries, size } = this;
    let wins = 0;
    for (let index = 0; index < size; index++) {
      if (!this.isWon(index)) continue;
      entries.copyWithin(wins * ENTRY, index * ENTRY, index * ENTRY + LINK);
      entries[wins++ * ENTRY + LINK] = ROOT;
    }
    if (wins === 0) return false;
    this.size = wins;
    this.slots.fill(0);
    this.fillSlots();
    return true;
  }

  /** Searches until it meets a won position, and returns its number, or -1 if there is none. */
  findWin(): number {
    for (let index = 0; index < this.size; index++) {
      if (this.isWon(index)) return index;
      this.expand(index);
    }
    return -1;
  }

  findAll(): void {
    for (let index = 0; index < this.size; index++) this.expand(index);
  }

  /** The number of a position or its mirror image, or -1. */
  indexOf(words: Words): number {
    return (this.slots[this.slotOf(words[0], words[1], words[2], words[3])] as number) - 1;
  }

  wordsAt(index: number): Words {
    return [...this.entries.subarray(index * ENTRY, index * ENTRY + LINK)] as Words;
  }

  /** The slides that lead from a start to an entry, as pairs of bits. */
  slidesTo(index: number): { from: number; to: number }[] {
    const slides = [];
    for (let link = this.linkOf(index); link !== ROOT; link = this.linkOf(link >> 10)) {
      slides.push({ from: (link >> 5) & 31, to: link & 31 });
    }
    return slides.reverse();
  }

  private linkOf(index: number): number {
    return this.entries[index * ENTRY + LINK] as number;
  }

  private isWon(index: number): boolean {
    return (this.entries[index * ENTRY] as number) >> bigShift === exitBit;
  }

  /** Adds every position that is one move from an entry. */
  private expand(index: number): void {
    if ((this.size + MOST_MOVES) * 2 > this.slots.length) this.grow();
    const low = this.entries[index * ENTRY] as number;
    const high = this.entries[index * ENTRY + 1] as number;
    const small = low & ~high & board;
    const wide = high & ~low;
    const tall = low & high;
    const big = 1 << (low >> bigShift);
    const free = board & ~(low | high | (wide << 1) | (tall << 5) | Math.imul(big, 0b11_00011));
    const across = free & (free >> 1);
    const down = free & (free >> 5);
    // The blocks that can take a first step. The one that moved last is left out, since its
    // parent has already tried it in every place.
    let movable =
      ((small & ((free << 1) | (free >> 1) | (free << 5) | (free >> 5))) |
        (wide & ((free << 1) | (free >> 2) | (across << 5) | (across >> 5))) |
        (tall & ((down << 1) | (down >> 1) | (free << 5) | (free >> 10))) |
        (big & ((down << 1) | (down >> 2) | (across << 5) | (across >> 10)))) &
      ~(1 << (this.linkOf(index) & 31));
    while (movable !== 0) {
      const from = 31 - Math.clz32(movable);
      movable ^= 1 << from;
      const kind = (((low >> from) & 1) + 2 * ((high >> from) & 1) + 3) & 3;
      this.slide(index, kind, from, free);
    }
  }

  /** Adds a position for each place that one block can reach. Bit 0 of `kind` is wide, 1 tall. */
  private slide(index: number, kind: number, from: number, free: number): void {
    const right = kind & 1;
    const below = (kind >> 1) * 5;
    const start = 1 << from;
    const top = start | (start << right);
    let room = free | top | (top << below);
    room &= room >> right;
    room &= room >> below;
    let reached = start;
    for (let before = 0; reached !== before;) {
      before = reached;
      reached |= room & ((reached << 1) | (reached >> 1) | (reached << 5) | (reached >> 5));
    }
    const { entries } = this;
    const entry = index * ENTRY;
    const lifted = (kind << 7) | (from << 2);
    const low = (entries[entry] as number) ^ (codes[lifted] as number);
    const high = (entries[entry + 1] as number) ^ (codes[lifted + 1] as number);
    const mirrorLow = (entries[entry + 2] as number) ^ (codes[lifted + 2] as number);
    const mirrorHigh = (entries[entry + 3] as number) ^ (codes[lifted + 3] as number);
    for (reached ^= start; reached !== 0;) {
      const to = 31 - Math.clz32(reached);
      reached ^= 1 << to;
      const placed = (kind << 7) | (to << 2);
      this.add(
        low ^ (codes[placed] as number),
        high ^ (codes[placed + 1] as number),
        mirrorLow ^ (codes[placed + 2] as number),
        mirrorHigh ^ (codes[placed + 3] as number),
        (index << 10) | (from << 5) | to,
      );
    }
  }

  private add(
    low: number,
    high: number,
    mirrorLow: number,
    mirrorHigh: number,
    link: number,
  ): void {
    const { entries, slots } = this;
    const slot = this.slotOf(low, high, mirrorLow, mirrorHigh);
    if (slots[slot] !== 0) return;
    const entry = this.size * ENTRY;
    entries[entry] = low;
    entries[entry + 1] = high;
    entries[entry + 2] = mirrorLow;
    entries[entry + 3] = mirrorHigh;
    entries[entry + LINK] = link;
    slots[slot] = ++this.size;
  }

  /** The slot that holds a position or its mirror image, or the empty one where it belongs. */
  private slotOf(low: number, high: number, mirrorLow: number, mirrorHigh: number): number {
    const { entries, slots } = this;
    const own = (Math.imul(low, 0x2c1b3c6d) + high) | 0;
    const image = (Math.imul(mirrorLow, 0x2c1b3c6d) + mirrorHigh) | 0;
    const either =
      Math.imul(own ^ (own >>> 15), 0x297a2d39) + Math.imul(image ^ (image >>> 15), 0x297a2d39);
    for (let slot = either >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const entry = ((slots[slot] as number) - 1) * ENTRY;
      if (entry < 0) return slot;
      const foundLow = entries[entry];
      const foundHigh = entries[entry + 1];
      if (foundLow === low && foundHigh === high) return slot;
      if (foundLow === mirrorLow && foundHigh === mirrorHigh) return slot;
    }
  }

  private grow(): void {
    const entries = new Int32Array(this.entries.length * 2);
    entries.set(this.entries);
    this.entries = entries;
    this.slots = new Int32Array(this.slots.length * 2);
    this.shift--;
    this.fillSlots();
  }

  private fillSlots(): void {
    const { entries, size } = this;
    this.size = 0;
    for (let entry = 0; entry < size * ENTRY; entry += ENTRY) {
      this.add(
        entries[entry] as number,
        entries[entry + 1] as number,
        entries[entry + 2] as number,
        entries[entry + 3] as number,
        entries[entry + LINK] as number,
      );
    }
  }
}
