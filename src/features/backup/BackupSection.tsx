import download from 'icon:download-simple';
import folder from 'icon:folder-open';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chooseFiles } from '../../platform/files.ts';
import { backupText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { offerRestore, saveBackup } from './actions.ts';
import './backup.css';
import { LastBackup, StorageAdvice } from './StorageAdvice.tsx';

export function BackupSection(): JSX.Element {
  const [busy, setBusy] = useState(false);

  function run(work: Promise<unknown>): void {
    setBusy(true);
    void work.finally(() => setBusy(false));
  }

  async function open(): Promise<void> {
    const [file] = await chooseFiles();
    if (file) run(offerRestore(file));
  }

  return (
    <Section title={t('title')}>
      <p class="quiet">
        {t('note')} <LastBackup />
      </p>
      <div class="row backup-actions filled">
        <Button icon={download} disabled={busy} onClick={() => run(saveBackup())}>
          {t('save')}
        </Button>
        <Button icon={folder} disabled={busy} onClick={() => void open()}>
          {t('open')}
        </Button>
        <span class="quiet" role="status">
          {busy && t('working')}
        </span>
      </div>
      <StorageAdvice besideBackup />
    </Section>
  );
}
