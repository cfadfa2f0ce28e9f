import { STEM_COUNT } from '../../src/games/2048/coach/model-format.ts';
import { compile } from './compile.ts';

export const KEY_COUNT = STEM_COUNT << 8;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly WEIGHTS: WebAssembly.Global;
  readonly ERRORS: WebAssembly.Global;
  readonly start: (seed: number) => void;
  readonly train: (moves: number, rate: number) => number;
  readonly slotOf: (key: number) => number;
}

/** The learning network of `assembly/`, which explains each part. */
export interface Trainer extends Pick<Exports, 'train' | 'slotOf'> {
  /** All its state: a copy of this is a checkpoint. */
  readonly memory: Uint8Array;
  readonly weights: Float32Array;
  readonly errors: Float32Array;
}

export async function createTrainer(seed: number): Promise<Trainer> {
  const { instance } = await WebAssembly.instantiate(
    await compile('scripts/train-2048/assembly/index.ts'),
  );
  const { memory, WEIGHTS, ERRORS, start, train, slotOf } = instance.exports as unknown as Exports;
  start(seed);
  const slots = KEY_COUNT + STEM_COUNT;
  return {
    train,
    slotOf,
    memory: new Uint8Array(memory.buffer),
    weights: new Float32Array(memory.buffer, Number(WEIGHTS.value), slots),
    errors: new Float32Array(memory.buffer, Number(ERRORS.value), 2 * slots),
  };
}
