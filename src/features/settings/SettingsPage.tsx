import type { JSX } from 'preact';
import { DAYS_KEPT } from '../../data/bin.ts';
import { preferences } from '../../data/preferences.ts';
import { read } from '../../data/reads.ts';
import { binText as bin, settingsText as t } from '../../platform/texts.ts';
import { saveFile } from '../../platform/files.ts';
import { Choice, Select, setting, Switch } from '../../ui/controls/fields.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { BackupSection } from '../backup/BackupSection.tsx';
import { DevicesSection } from '../devices/DevicesSection.tsx';
import { Players } from '../players/Players.tsx';
import { Access } from './Access.tsx';
import { ForCarers, GamesToShow } from './ForCarers.tsx';
import { Guard } from '../../play/gentle/Guard.tsx';

const THEMES = ['system', 'light', 'dark'] as const;
const MOTIONS = ['system', 'reduced', 'full'] as const;

/** Each language under its own name, so that it can be found from any other. */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

function LanguageChoice(): JSX.Element {
  const languages = import.meta.env.LANGUAGES.split(',').map((value) => ({
    value,
    label: ownName(value),
  }));
  return (
    <Select
      label={t('language')}
      {...setting(preferences, 'language')}
      options={[{ value: '', label: t('language.browser') }, ...languages]}
    />
  );
}

/** The records that could not be read, if there are any. */
function SetAside(): JSX.Element | null {
  const records = useLoaded(() => read((db) => db.getAll('damaged'), []), []) ?? [];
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

export function SettingsPage(): JSX.Element {
  return (
    <Page title={t('title')}>
      <Guard>
        <Section title={t('players')}>
          <Players />
        </Section>
        <ForCarers />
        <GamesToShow />
        <Section title={t('look')}>
          <LanguageChoice />
          <Choice
            label={t('theme')}
            {...setting(preferences, 'theme')}
            options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
          />
          <Choice
            label={t('motion')}
            {...setting(preferences, 'motion')}
            options={MOTIONS.map((value) => ({ value, label: t(`motion.${value}`) }))}
          />
        </Section>
        <Section title={t('sound')}>
          <Switch label={t('effects')} {...setting(preferences, 'effects')} />
          <Switch label={t('music')} note={t('musicNote')} {...setting(preferences, 'music')} />
        </Section>
        <Access />
        <DevicesSection />
        <BackupSection />
        <Section title={bin('title')}>
          <p class="quiet">{bin('note', { days: DAYS_KEPT })}</p>
          <a class="button" href="#/deleted">
            {bin('open')}
          </a>
        </Section>
        <SetAside />
      </Guard>
    </Page>
  );
}
