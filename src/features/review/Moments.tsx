import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Report } from '../../games/review.ts';
import { formatNumber } from '../../platform/messages.ts';
import { reviewText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import './Moments.css';

const AT_A_TIME = 30;

interface MomentsProps {
  readonly report: Report;
  readonly step: number;
  readonly onPick: (step: number) => void;
}

export function Moments({ report, step, onPick }: MomentsProps): JSX.Element {
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <section class="review-moments" aria-label={t('moments')}>
      <h2 class="small-print">{t('moments')}</h2>
      <ol>
        {report.moments.slice(0, count).map((at) => (
          <li key={at}>
            <button
              type="button"
              class="raised inline"
              aria-current={at === step}
              onClick={() => onPick(at)}
            >
              <b>{formatNumber(at)}</b> {report.remarkAt(at)}
            </button>
          </li>
        ))}
      </ol>
      {count < report.moments.length && (
        <Button onClick={() => setCount(count + AT_A_TIME)}>{t('more')}</Button>
      )}
    </section>
  );
}
