import { useLayoutEffect, useState } from 'preact/hooks';
import { lettered, makeLayout, type Block } from '../layout.ts';
import type { Setup } from '../setup.ts';
import { reportFailure, solver } from './solver.ts';
import { t } from './t.ts';

/** Most answers come sooner than this, and "Thinking…" would only flicker. */
const PATIENCE_MILLIS = 150;

interface Verdict {
  readonly text: string;
  readonly playable: boolean;
  readonly setup: Setup;
}

function textFor(fewest: number | undefined): string {
  if (fewest === undefined) return t('unsolvable');
  return fewest === 0 ? t('edit.atGate') : t('edit.solvable', { count: fewest });
}

/** Solves the draft as it changes. A search that a newer draft has overtaken is cancelled. */
export function useVerdict(draft: readonly Block[]): Verdict {
  const position = lettered(draft);
  const layout = makeLayout(position);
  const hasBig = draft.some(({ shape }) => shape === 'big');
  const [answer, setAnswer] = useState<Setup>();
  useLayoutEffect(() => {
    if (!hasBig) return setAnswer(undefined);
    const timer = setTimeout(() => setAnswer(undefined), PATIENCE_MILLIS);
    void solver
      .ask((remote) => remote.fewest(position))
      .then((fewest) => setAnswer({ layout, fewest }), reportFailure)
      .finally(() => clearTimeout(timer));
    return () => solver.cancel();
  }, [layout]);
  const setup = answer?.layout === layout ? answer : { layout };
  if (!hasBig) return { text: t('edit.needsBig'), playable: false, setup };
  if (!answer) return { text: t('edit.thinking'), playable: false, setup };
  return { text: textFor(answer.fewest), playable: Boolean(answer.fewest), setup };
}
