import { newSeed } from '../../../platform/chance.ts';
import { LEVELS, type Band } from '../levels.ts';
import { traditionalOf, variantOf, type Setup } from '../setup.ts';
import type { Props } from './props.ts';
import { reportFailure, solver } from './solver.ts';
import { variantName } from './variants.ts';

/** A level's number, or the band of a random one. */
export type Level = number | Band;

export function levelOf(setup: Setup): Level | undefined {
  const traditional = traditionalOf(setup);
  const number = LEVELS.findIndex((level) => level === traditional) + 1;
  return setup.band ?? (number > 0 ? number : undefined);
}

export function titleOf(setup: Setup): string {
  return variantName(setup.band ?? variantOf(setup));
}

/** A random level is never the layout `unlike`. */
export async function setupFor(level: Level, unlike?: string): Promise<Setup> {
  if (typeof level === 'number') return { layout: LEVELS[level - 1]?.layout ?? '' };
  const setup = await solver.ask((remote) => remote.deal(newSeed(), level));
  return setup.layout === unlike ? setupFor(level, unlike) : setup;
}

/** Starts a game and shows it, unless the player would rather keep the one in progress. */
export function begin({ table, host }: Props, setup: Setup | Promise<Setup>): void {
  Promise.resolve(setup)
    .then(async (ready) => {
      if (await table.startAgain(ready)) host.go('');
    })
    .catch(reportFailure);
}
