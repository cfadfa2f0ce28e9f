import download from 'icon:download-simple';
import info from 'icon:info';
import type { JSX } from 'preact';
import { setHeads } from '../../content/sets/records.ts';
import { formatDate } from '../../platform/dates.ts';
import { backupText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { useRecords } from '../../ui/loading.tsx';
import './backup.css';
import { lastBackup } from './records.ts';
import { isAtRisk } from './risk.ts';
import { saveBackup } from './actions.ts';

/** The date of the last backup, as a sentence. */
export function LastBackup(): JSX.Element | null {
  const saved = useRecords([lastBackup], () => lastBackup.all(), []);
  if (!saved) return null;
  const date = saved[0] && formatDate(new Date(saved[0].savedAt), { dateStyle: 'long' });
  return <span>{date ? t('last', { date }) : t('never')}</span>;
}

/** Only browsers on Apple's devices have `standalone`. It is true in a Home Screen app. */
function appleMode(): 'browser' | 'app' | undefined {
  const { standalone } = navigator as { standalone?: boolean };
  if (standalone === undefined) return undefined;
  return standalone ? 'app' : 'browser';
}

function Installing(): JSX.Element {
  if (appleMode() !== 'browser') return <p>{t('install.other')}</p>;
  return (
    <>
      <p>{t('install.separate')}</p>
      <ol>
        <li>{t('install.save')}</li>
        <li>{t('install.add')}</li>
        <li>{t('install.restore')}</li>
      </ol>
    </>
  );
}

/** Says that the browser may clear what is stored, if it may and there is something to lose. */
export function StorageAdvice({ besideBackup }: { besideBackup?: boolean }): JSX.Element | null {
  const atRisk = useRecords([setHeads], isAtRisk, []);
  const apple = appleMode();
  if (apple === 'app') return besideBackup ? <p class="quiet">{t('inApp')}</p> : null;
  if (!atRisk) return null;
  // Elsewhere than on Apple's devices, only a secure page can be installed.
  const installable =
    apple ?? (isSecureContext && !matchMedia('(display-mode: standalone)').matches);
  return (
    <div class="storage-advice" role="note">
      <Icon path={info} />
      <div class="stack">
        <p>
          {t(apple ? 'risk.apple' : 'risk.other')} {!besideBackup && <LastBackup />}
        </p>
        {installable && (
          <details>
            <summary>{t('install')}</summary>
            <Installing />
          </details>
        )}
        {!besideBackup && (
          <Button icon={download} onClick={() => void saveBackup()}>
            {t('save')}
          </Button>
        )}
      </div>
    </div>
  );
}
