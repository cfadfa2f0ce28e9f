import type { JSX } from 'preact';
import { DAYS_KEPT } from '../../data/bin.ts';
import { preferences } from '../../data/preferences.ts';
import { binText as bin, settingsText as t } from '../../platform/texts.ts';
import { setting, Choice, Switch } from '../../ui/controls/fields.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { BackupSection } from '../backup/BackupSection.tsx';
import { Players } from '../players/Players.tsx';
import { Access } from './Access.tsx';
import { ForCarers, GamesToShow } from './ForCarers.tsx';
import { Guard } from '../../play/gentle/Guard.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { SetAside } from './SetAside.tsx';

const THEMES = ['system', 'light', 'dark'] as const;
const MOTIONS = ['system', 'reduced', 'full'] as const;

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
