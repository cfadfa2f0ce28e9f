import type { JSX } from 'preact';
import { saveFile } from '../../platform/files.ts';
import { read } from '../../data/reads.ts';
import { settingsText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useAwaited } from '../../ui/loading.tsx';
import { Section } from '../../ui/frame/Page.tsx';

/** The records that could not be read, if there are any. */
export function SetAside(): JSX.Element | null {
  const looked = useAwaited(() => read((db) => db.getAll('damaged'), []), []);
  const records = looked && 'value' in looked ? looked.value : [];
  if (records.length === 0) return null;
  const save = (): void =>
    saveFile('parlour-unreadable.json', JSON.stringify(records), 'application/json');
  return (
    <Section title={t('setAside')}>
      <p>{t('setAsideText', { count: records.length })}</p>
      <Button onClick={save}>{t('setAsideExport')}</Button>
    </Section>
  );
}
