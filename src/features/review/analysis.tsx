import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { reviewText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { analyse, type FinishedGame } from './finished-game.ts';

type Stage =
  | { readonly is: 'running'; readonly fraction: number }
  | { readonly is: 'cancelled' | 'failed' }
  | { readonly is: 'done'; readonly findings: unknown };

interface Analysis {
  readonly stage: Stage;
  readonly start: () => void;
  readonly cancel: () => void;
}

const STARTED: Stage = { is: 'running', fraction: 0 };

/** Starts the analysis at once, and ends it if the page is left. */
export function useAnalysis(finished: FinishedGame): Analysis {
  const [stage, setStage] = useState<Stage>(STARTED);
  const running = stage.is === 'running';
  useLayoutEffect(() => {
    if (!running) return undefined;
    const job = new AbortController();
    const reach = (next: Stage): void => {
      if (job.signal.aborted) return;
      if (next.is !== 'running') job.abort();
      setStage((now) => (now.is === 'running' ? next : now));
    };
    analyse(finished, job.signal, (fraction) => reach({ is: 'running', fraction })).then(
      (findings) => reach({ is: 'done', findings }),
      () => reach({ is: 'failed' }),
    );
    return () => job.abort();
  }, [finished, running]);
  return { stage, start: () => setStage(STARTED), cancel: () => setStage({ is: 'cancelled' }) };
}

/** Stands where the chart will be. One button cancels and restarts, so it keeps the focus. */
export function AnalysisProgress({ stage, start, cancel }: Analysis): JSX.Element {
  const running = stage.is === 'running';
  const stopped = stage.is === 'failed' ? t('failed') : t('cancelled');
  return (
    <div class="review-waiting small-print">
      <div>
        <p role="status">{running ? t('analysing') : stopped}</p>
        {running && <ProgressBar label={t('analysing')} fraction={stage.fraction} />}
      </div>
      <Button onClick={running ? cancel : start}>{t(running ? 'cancel' : 'analyse')}</Button>
    </div>
  );
}
