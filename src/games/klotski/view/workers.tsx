// Every search runs in a worker, off the page's thread.
import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { workerClient, wasCancelled } from '../../../platform/workers.ts';
import { uiText as ui } from '../../../platform/texts.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { ProgressBar } from '../../../ui/controls/fields.tsx';
import { say } from '../../../ui/overlays/say.ts';
import type { Puzzle } from '../layout.ts';
import type { Solver } from '../solver.worker.ts';
import { MOST_POSITIONS } from '../solver/search.ts';
import { t } from './words.ts';

export function startWorker(): Worker {
  return new Worker(new URL('../solver.worker.ts', import.meta.url), { type: 'module' });
}

/** Deals have a worker of their own, so that none waits for a long search or is cancelled with it. */
export const dealer = workerClient<Solver>(startWorker);
const solver = workerClient<Solver>(startWorker);

/** How many positions the running search has met. It stays 0 for a short one. */
export const searched = signal(0);

export function askSolver<Question extends 'advise' | 'fewest'>(
  question: Question,
  { layout, goal, gates }: Puzzle,
): ReturnType<Solver[Question]> {
  let isRunning = true;
  const onProgress = proxy((positions: number) => isRunning && (searched.value = positions));
  return solver
    .ask<unknown>((remote) => remote[question]({ layout, goal, gates }, onProgress))
    .finally(() => {
      isRunning = false;
      searched.value = 0;
    }) as ReturnType<Solver[Question]>;
}

export function cancelSearch(): void {
  solver.cancel();
}

export function reportFailure(error: unknown): void {
  if (!wasCancelled(error)) say(ui('loadFailed'));
}

export function SearchProgress(): JSX.Element {
  return (
    <div class="klotski-search">
      <span>
        {t('searching', { count: searched.value })}
        <ProgressBar label={t('edit.thinking')} fraction={searched.value / MOST_POSITIONS} />
      </span>
      <Button onClick={cancelSearch}>{ui('cancel')}</Button>
    </div>
  );
}
