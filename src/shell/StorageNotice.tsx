import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saving } from '../platform/storage/database.ts';
import { unreadable } from '../platform/storage/records.ts';
import { Button } from '../ui/Button.tsx';
import './StorageNotice.css';
import { t } from './t.ts';

function trouble(): string | undefined {
  if (saving.value === 'newer') return t('savingNewer');
  if (saving.value === 'stopped') return t('savingStopped');
  return unreadable.value && t(`unreadable.${unreadable.value}`);
}

/** Says so when something could not be saved or read. */
export function StorageNotice(): JSX.Element | null {
  const [dismissed, setDismissed] = useState<string>();
  const text = trouble();
  if (!text || text === dismissed) return null;
  return (
    <div class="storage-notice panel row" role="alert">
      <p>{text}</p>
      <Button onClick={() => setDismissed(text)}>{t('dismiss')}</Button>
    </div>
  );
}
