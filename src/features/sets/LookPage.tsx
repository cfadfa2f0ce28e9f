import type { JSX } from 'preact';
import type { ItemSet } from '../../content/sets/set.ts';
import { navigate } from '../../platform/navigation.ts';
import { setsText as t } from '../../platform/texts.ts';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { TopBar } from '../../ui/frame/Page.tsx';
import { LookThrough } from '../../ui/sets/LookThrough.tsx';
import { LOOKING } from '../../play/care/records.ts';
import { useTimeKept } from '../../play/care/useTimeKept.ts';

/** It leads `back` to a page, or on to a game that `onStart` begins. */
type LookPageProps = { readonly set: ItemSet } & ({ back: string } | { onStart: () => void });

export function LookPage({ set, ...way }: LookPageProps): JSX.Element {
  useTimeKept(LOOKING);
  const [tool, end] =
    'back' in way
      ? [
          <BackLink to={way.back} label={t('close')} />,
          { onDone: () => navigate(way.back, { replace: true }) },
        ]
      : [
          <Button onClick={way.onStart}>{t('skipLook')}</Button>,
          { onDone: way.onStart, doneLabel: t('startRun') },
        ];
  return (
    <div class="look-page">
      <TopBar title={set.title} tools={tool} />
      <main>
        <LookThrough set={set} {...end} />
      </main>
    </div>
  );
}
