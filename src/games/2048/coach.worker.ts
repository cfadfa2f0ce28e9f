import { expose } from 'comlink';
import type { Board } from './board.ts';
import type { Advice, Effort } from './coach/advice.ts';
import { createAdvisor } from './coach/advisor.ts';

let advisor = createAdvisor();

const coachWorker = {
  /** Advice asked for from now on uses the model. If this rejects, the heuristic stays. */
  async useModel(bytes: Uint8Array): Promise<void> {
    const before = advisor;
    const loading = createAdvisor(bytes);
    advisor = loading.catch(() => before);
    await loading;
  },

  async advise(board: Board, effort?: Effort): Promise<Advice> {
    return (await advisor).advise(board, effort);
  },
};

export type CoachWorker = typeof coachWorker;

expose(coachWorker);
