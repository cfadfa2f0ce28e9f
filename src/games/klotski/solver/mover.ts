/*
 * Moves pieces for the general search. The board's cells are bits, in reading order, over as many
 * words as it takes. A spot is a kind of piece at a place, and is known by where its record starts:
 *
 *     | first word | place's number | last visit | the four spots one step away | masks | masks | …
 *
 * For each word from its first, the masks are the cells that it covers, the cells that each of its
 * four steps enters, and its halo, which is all four together. Every board up to 8 × 8 fits two
 * words, which is why the first two are written out and not looped over.
 */
import { columnOf, MOST_SIDE, neighboursOf, rowOf, type Cell, type Size } from '../grid.ts';
import { cellsOf, type Piece } from '../position.ts';
import type { Kind } from './packing.ts';

// Where each part lies in a record.
const NUMBER = 1;
const VISIT = 2;
const STEPS = 3;
const COVERED = 7;
const ENTERED = 8;
const HALO = 12;
/** From one word's masks to the next's. */
const MASKS = 6;

interface Spot {
  readonly number: number;
  /** Indexes of spots. A step that the board bars has none. */
  readonly steps: readonly (number | undefined)[];
  /** Cells, as numbers of bits: those covered, then those that each step enters. */
  readonly masks: readonly (readonly number[])[];
}

function spotsOf({ width }: Size, { pieces, places, numbers }: Kind, base: number): Spot[] {
  const { shape } = pieces[0] as Piece;
  const bitsAt = (at: Cell): number[] =>
    cellsOf({ shape, at }).map((cell) => rowOf(cell) * width + columnOf(cell));
  return places.map((at, number) => {
    const covered = new Set(bitsAt(at));
    const around = neighboursOf(at);
    const entered = (next: Cell): number[] =>
      numbers.has(next) ? bitsAt(next).filter((bit) => !covered.has(bit)) : [];
    return {
      number,
      steps: around.map((next) =>
        numbers.has(next) ? base + Number(numbers.get(next)) : undefined,
      ),
      masks: [[...covered], ...around.map(entered)],
    };
  });
}

function wordsOf({ masks }: Spot): { first: number; count: number } {
  const bits = masks.flat();
  const first = Math.min(...bits) >> 5;
  return { first, count: (Math.max(...bits) >> 5) - first + 1 };
}

/** 1 or 0, without a branch, which the processor could not predict. */
function isZero(bits: number): number {
  return Math.clz32(bits) >> 5;
}

export class Mover {
  readonly candidates: Int32Array;
  private readonly records: Int32Array;
  private readonly recordLength: number;
  /** The words that the largest spot spans. */
  private readonly span: number;
  /** By field: its kind's first spot, and the spot that it is on. */
  private readonly bases: Int32Array;
  private readonly spots: Int32Array;
  private readonly taken: Int32Array;
  private readonly reached = new Int32Array(MOST_SIDE ** 2);
  private slides = 0;

  /** Every piece starts on its kind's first place. */
  constructor(size: Size, kinds: readonly Kind[]) {
    const spots: Spot[] = [];
    const bases = kinds.flatMap((kind) => {
      const base = spots.length;
      spots.push(...spotsOf(size, kind, base));
      return kind.pieces.map(() => base);
    });
    this.span = spots.reduce((most, spot) => Math.max(most, wordsOf(spot).count), 2);
    this.recordLength = COVERED + MASKS * this.span;
    this.records = new Int32Array(spots.length * this.recordLength);
    for (const [index, spot] of spots.entries()) this.writeRecord(index, spot);
    this.bases = Int32Array.from(bases, (base) => base * this.recordLength);
    this.spots = this.bases.slice();
    this.candidates = new Int32Array(bases.length);
    this.taken = new Int32Array(((size.width * size.height) >> 5) + this.span + 1);
    for (const spot of this.spots) this.toggle(spot);
  }

  /** Pieces may overlap for a while, since cells are toggled. */
  place(field: number, number: number): void {
    this.toggle(this.spots[field] as number);
    this.toggle((this.spots[field] = (this.bases[field] as number) + number * this.recordLength));
  }

  /** Lists in `candidates` the fields that can take a step and are not `tried`, and counts them. */
  listCandidates(tried: number): number {
    const { records, taken, spots, candidates, span } = this;
    let touching = 0;
    for (let field = 0; field < spots.length; field++, tried >>= 1) {
      const spot = spots[field] as number;
      const first = records[spot] as number;
      let free =
        ((records[spot + HALO] as number) & ~(taken[first] as number)) |
        ((records[spot + HALO + MASKS] as number) & ~(taken[first + 1] as number));
      for (let word = 2; word < span; word++) {
        free |= (records[spot + HALO + MASKS * word] as number) & ~(taken[first + word] as number);
      }
      candidates[touching] = field;
      touching += ~(isZero(free) | tried) & 1;
    }
    let count = 0;
    for (let index = 0; index < touching; index++) {
      const field = (candidates[count] = candidates[index] as number);
      count += 1 - isZero(this.openSteps(spots[field] as number));
    }
    return count;
  }

  /** Finds every place that a field's piece can slide to, its own first, and counts them. */
  slide(field: number): number {
    const { records, reached } = this;
    const own = (reached[0] = this.spots[field] as number);
    const slide = (records[own + VISIT] = ++this.slides);
    this.toggle(own);
    let count = 1;
    for (let index = 0; index < count; index++) {
      const from = reached[index] as number;
      for (let open = this.openSteps(from); open !== 0; open &= open - 1) {
        const spot = records[from + STEPS + 31 - Math.clz32(open & -open)] as number;
        if (records[spot + VISIT] === slide) continue;
        records[spot + VISIT] = slide;
        reached[count++] = spot;
      }
    }
    this.toggle(own);
    return count;
  }

  /** The number of a place that the last `slide` found. */
  reachedAt(index: number): number {
    return this.records[(this.reached[index] as number) + NUMBER] as number;
  }

  /** A bit for each step from a spot that enters only free cells. */
  private openSteps(spot: number): number {
    const { records, taken } = this;
    const first = records[spot] as number;
    const low = taken[first] as number;
    const high = taken[first + 1] as number;
    const at = spot + ENTERED;
    let up = ((records[at] as number) & low) | ((records[at + MASKS] as number) & high);
    let down = ((records[at + 1] as number) & low) | ((records[at + MASKS + 1] as number) & high);
    let left = ((records[at + 2] as number) & low) | ((records[at + MASKS + 2] as number) & high);
    let right = ((records[at + 3] as number) & low) | ((records[at + MASKS + 3] as number) & high);
    for (let word = 2; word < this.span; word++) {
      const more = taken[first + word] as number;
      up |= (records[at + MASKS * word] as number) & more;
      down |= (records[at + MASKS * word + 1] as number) & more;
      left |= (records[at + MASKS * word + 2] as number) & more;
      right |= (records[at + MASKS * word + 3] as number) & more;
    }
    return isZero(up) | (isZero(down) << 1) | (isZero(left) << 2) | (isZero(right) << 3);
  }

  private toggle(spot: number): void {
    const { records, taken } = this;
    const first = records[spot] as number;
    (taken[first] as number) ^= records[spot + COVERED] as number;
    (taken[first + 1] as number) ^= records[spot + COVERED + MASKS] as number;
    for (let word = 2; word < this.span; word++) {
      (taken[first + word] as number) ^= records[spot + COVERED + MASKS * word] as number;
    }
  }

  private writeRecord(index: number, spot: Spot): void {
    const at = index * this.recordLength;
    const { first } = wordsOf(spot);
    const mark = (part: number, bits: readonly number[]): void => {
      for (const bit of bits) {
        (this.records[at + part + MASKS * ((bit >> 5) - first)] as number) |= 1 << bit;
      }
    };
    const [covered = [], ...entered] = spot.masks;
    this.records.set([first, spot.number], at);
    mark(COVERED, covered);
    mark(HALO, entered.flat());
    for (const [way, next] of spot.steps.entries()) {
      // A step that the board bars gets the piece's own cells as its mask, and has no spot to lead
      // to.
      this.records[at + STEPS + way] = (next ?? index) * this.recordLength;
      mark(ENTERED + way, next === undefined ? covered : (entered[way] ?? []));
    }
  }
}
