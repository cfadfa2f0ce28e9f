import { fail, ok } from './result.ts';
import type { Rules } from './rules.ts';

interface Race {
  readonly goal: number;
  readonly at: number;
  readonly steps: number;
}

/** The smallest game there is: step by `1` or `2` until the goal is reached. */
export const race: Rules<{ goal: number }, Race, number, number, string> = {
  id: 'race',
  undoable: true,
  parseSetup(input) {
    const { goal } = (input ?? {}) as { goal?: unknown };
    return typeof goal === 'number' ? ok({ goal }) : fail('race.problem.noGoal');
  },
  parseMove: (text) => (/^[12]$/.test(text) ? ok(Number(text)) : fail('race.problem.noStep')),
  start: ({ goal }) => ({ goal, at: 0, steps: 0 }),
  play: ({ goal, at, steps }, step) =>
    at >= goal
      ? fail('engine.problem.gameOver')
      : ok({ state: { goal, at: at + step, steps: steps + 1 }, events: [`stepped ${step}`] }),
  view: ({ at }) => at,
  status: ({ at, goal }) => (at >= goal ? 'won' : 'playing'),
  summarise: ({ goal, steps }) => ({ variant: String(goal), measure: steps, best: 'lowest-win' }),
};
