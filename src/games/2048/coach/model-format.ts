// A model file is four deflated streams of variable-length whole numbers, kept apart because each
// compresses best by itself. `assembly/tuples.ts` draws what stems and tips are.
//
//   [length : u32][stream] × 4
//
//   counts   how many tips each stem keeps
//   gaps     for each kept tip, how many were skipped before it
//   coarse   each weight in whole steps of `COARSE`
//   fine     the rest of each weight, which is 0 for all but the most used
//
// A number is zigzagged (0 −1 1 −2 … as 0 1 2 3 …), then written seven bits a byte, lowest first.

import { deflateSync, inflateSync } from 'fflate';

export const STEM_COUNT = 4 << 16;

/** The points that a weight of 1 stands for. */
export const UNIT = 8;
/** A weight that is a multiple of this takes less room. */
export const COARSE = 16;

export interface Model {
  readonly counts: Int32Array;
  readonly gaps: Int32Array;
  /** Every stem's, then every kept tip's. */
  readonly weights: Int32Array;
}

export function makeModel({ counts, gaps, weights }: Model): Uint8Array {
  const coarse = weights.map((weight) => Math.round(weight / COARSE));
  const fine = weights.map((weight, index) => weight - COARSE * (coarse[index] as number));
  const streams = [counts, gaps, coarse, fine].map((numbers) =>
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
  const [counts, gaps, coarse, fine] = [nextStream(), nextStream(), nextStream(), nextStream()];
  const weights = coarse.map((steps, index) => COARSE * steps + (fine[index] as number));
  return { counts, gaps, weights };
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
