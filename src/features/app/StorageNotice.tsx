import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { saving } from '../../data/database.ts';
import { unreadable } from '../../data/reads.ts';
import { shellText as t } from '../../platform/texts.ts';
import { exportLatestGame } from '../../play/page/latest-game.ts';
import { onDemand } from '../../ui/loading.tsx';
import { Buttons } from '../../ui/controls/Button.tsx';
import './StorageNotice.css';

function trouble(): string | undefined {
  if (saving.value === 'newer') return t('savingNewer');
  if (saving.value === 'lost') return t('savingLost');
  if (saving.value === 'stopped') return t('savingStopped');
  return unreadable.value && t(`unreadable.${unreadable.value}`);
}

function reload(): void {
  onDemand(import('../backup/actions.ts'), ({ reloadKeepingPlay }) => reloadKeepingPlay());
}

/** Says so when something could not be saved or read. */
export function StorageNotice(): JSX.Element | null {
  const [dismissed, setDismissed] = useState<string>();
  const text = trouble();
  // A notice that was dismissed shows again if the problem ends and then returns.
  useLayoutEffect(() => setDismissed(undefined), [text]);
  const exportGame = saving.value !== 'working' && exportLatestGame.value;
  const isLost = saving.value === 'lost';
  if (!text || text === dismissed) return null;
  const commands = [
    isLost && { label: t('reload'), primary: true, run: reload },
    exportGame && { label: t('exportGame'), primary: !isLost, run: exportGame },
    { label: t('dismiss'), run: () => setDismissed(text) },
  ];
  return (
    <div class="storage-notice panel row" role="alert">
      <p>{text}</p>
      <Buttons commands={commands} />
    </div>
  );
}
