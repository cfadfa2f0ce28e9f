// A model file is four deflated streams of variable-length whole numbers, kept apart because each
// compresses best by itself. `assembly/tuples.ts` draws what stems and tips are.
//
//   [length : u32][stream] × 4
//
//   stems    the unit, then each stem's weight
//   counts   how many tips each stem keeps
//   gaps     for each kept tip, how many were skipped before it
//   tips     for each kept tip, its weight
//
// A number is zigzagged (0 −1 1 −2 … as 0 1 2 3 …), then written seven bits a byte, lowest first.

import { deflateSync, inflateSync } from 'fflate';

export const STEM_COUNT = 4 << 16;

export interface Model {
  /** The points that a weight of 1 stands for. */
  readonly unit: number;
  readonly stems: Int32Array;
  readonly counts: Int32Array;
  readonly gaps: Int32Array;
  readonly tips: Int32Array;
}

export function makeModel({ unit, stems, counts, gaps, tips }: Model): Uint8Array {
  const streams = [Int32Array.from([unit, ...stems]), counts, gaps, tips].map((numbers) =>
    deflateSync(bytesOf(numbers), { level: 9, mem: 12 }),
  );
  const file = new Uint8Array(streams.reduce((sum, stream) => sum + 4 + stream.length, 0));
  let at = 0;
  for (const stream of streams) {
    new DataView(file.buffer).setUint32(at, stream.length, true);
    file.set(stream, at + 4);
    at += 4 + stream.length;
  }
  return file;
}

export function parseModel(file: Uint8Array): Model {
  const lengths = new DataView(file.buffer, file.byteOffset, file.length);
  let at = 0;
  const nextStream = (): Int32Array => {
    const start = at + 4;
    at = start + lengths.getUint32(at, true);
    return numbersOf(inflateSync(file.subarray(start, at)));
  };
  const head = nextStream();
  const [counts, gaps, tips] = [nextStream(), nextStream(), nextStream()];
  return { unit: head[0] as number, stems: head.subarray(1), counts, gaps, tips };
}

function bytesOf(numbers: Int32Array): Uint8Array {
  const bytes = new Uint8Array(numbers.length * 5);
  let length = 0;
  for (const number of numbers) {
    let rest = ((number << 1) ^ (number >> 31)) >>> 0;
    for (; rest > 127; rest >>>= 7) bytes[length++] = rest | 128;
    bytes[length++] = rest;
  }
  return bytes.subarray(0, length);
}

function numbersOf(bytes: Uint8Array): Int32Array {
  const numbers = new Int32Array(bytes.length);
  let length = 0;
  for (let at = 0, bits = 0, shift = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    bits |= (byte & 127) << shift;
    shift += 7;
    if (byte > 127) continue;
    numbers[length++] = (bits >>> 1) ^ -(bits & 1);
    bits = shift = 0;
  }
  return numbers.subarray(0, length);
}
