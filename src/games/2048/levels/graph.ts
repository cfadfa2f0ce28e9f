// A level's positions as strings, which a Map can hold: one character a cell, row after row.
// A character's code is an index into `codes`, which grows as new kinds of cell turn up.
//
//   codes [0, 2, 'brick']     the row [2, 0, brick, 2]  is  "\1\0\2\1"
//
// Lines move independently, so each different line is slid once, by the plain rules, and kept.

import { codesOf, type Board, type CellCode, type Place } from '../board.ts';
import { isAimedAt, type Aim } from '../setup.ts';
import { DIRECTIONS, linesTowards, slideLine } from '../slide.ts';

export type Position = string;

/** More than the kinds of cell that there are: 99 Cats, 4 things, and tiles up to 2⁴⁶. */
const RADIX = 160;

/** The moves between the positions of boards of one size, with one aim. */
export class LevelGraph {
  private readonly aim: Aim;
  private readonly codes: CellCode[] = [];
  private readonly isAimedAt: boolean[] = [];
  private readonly lines: readonly Place[][][];
  private readonly slidLines = new Map<number, readonly number[]>();
  private readonly scratch: number[];

  constructor(size: number, aim: Aim) {
    this.aim = aim;
    this.lines = DIRECTIONS.map((direction) => linesTowards(direction, size));
    this.scratch = Array<number>(size * size).fill(0);
  }

  positionOf(board: Board): Position {
    return String.fromCharCode(...codesOf(board).map((code) => this.indexOf(code)));
  }

  /** After a move towards `DIRECTIONS[direction]`. If nothing moves, it is the same position. */
  after(position: Position, direction: number): Position {
    for (const line of this.lines[direction] as Place[][]) {
      const slid = this.slid(position, line);
      for (let step = 0; step < line.length; step++)
        this.scratch[line[step] as Place] = slid[step] as number;
    }
    return String.fromCharCode.apply(undefined, this.scratch);
  }

  isWon(position: Position): boolean {
    const wantsTile = typeof this.aim === 'number';
    for (let place = 0; place < position.length; place++)
      if (this.isAimedAt[position.charCodeAt(place)]) return wantsTile;
    return !wantsTile;
  }

  private slid(position: Position, line: readonly Place[]): readonly number[] {
    let key = 0;
    for (const place of line) key = key * RADIX + position.charCodeAt(place);
    const known = this.slidLines.get(key);
    if (known) return known;
    const cells = line.map((place) => this.codes[position.charCodeAt(place)] ?? 0);
    slideLine(cells, [...cells.keys()]);
    const slid = cells.map((cell) => this.indexOf(cell));
    this.slidLines.set(key, slid);
    return slid;
  }

  private indexOf(code: CellCode): number {
    const index = this.codes.indexOf(code);
    if (index >= 0) return index;
    this.isAimedAt.push(isAimedAt(code, this.aim));
    return this.codes.push(code) - 1;
  }
}
