import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Trainer } from './trainer.ts';

function savedRounds(folder: string): number[] {
  mkdirSync(folder, { recursive: true });
  return readdirSync(folder).flatMap(
    (name) => /^round-(\d+)$/.exec(name)?.slice(1).map(Number) ?? [],
  );
}

/** Takes up the latest checkpoint in the folder, and gives the number of rounds it had done. */
export function resume(trainer: Trainer, folder: string): number {
  const round = Math.max(0, ...savedRounds(folder));
  if (round > 0) trainer.memory.set(readFileSync(join(folder, `round-${round}`)));
  return round;
}

export function saveCheckpoint(trainer: Trainer, folder: string, round: number): void {
  const older = savedRounds(folder);
  writeFileSync(join(folder, 'unfinished'), trainer.memory);
  renameSync(join(folder, 'unfinished'), join(folder, `round-${round}`));
  for (const old of older) rmSync(join(folder, `round-${old}`));
}
