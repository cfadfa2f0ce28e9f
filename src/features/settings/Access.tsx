import type { JSX } from 'preact';
import { language, languageName } from '../../platform/messages.ts';
import { preferences } from '../../data/preferences.ts';
import { canSpeak, hasVoice } from '../../platform/speech.ts';
import { settingsText as t } from '../../platform/texts.ts';
import { setting, Choice, Slider, Switch } from '../../ui/controls/fields.tsx';
import { Section } from '../../ui/frame/Page.tsx';

const SCANNING = ['off', 'one', 'two'] as const;

/** For a gentle player it stands among the carer's choices, since it speaks the instructions too. */
export function ReadAloud(): JSX.Element {
  const { gentle, readAloud } = preferences.value;
  return (
    <>
      {canSpeak && (
        <Switch
          label={t('readAloud')}
          note={t(gentle ? 'readAloudGentle' : 'readAloudNote')}
          {...setting(preferences, 'readAloud')}
        />
      )}
      {readAloud && !hasVoice(language.value) && (
        <p role="status">{t('noVoice', { language: languageName(language.value) })}</p>
      )}
    </>
  );
}

export function Access(): JSX.Element {
  const { gentle, scanning, scanMillis } = preferences.value;
  return (
    <Section title={t('access')}>
      {!gentle && <ReadAloud />}
      <Switch
        label={t('letterShortcuts')}
        note={t('letterShortcutsNote')}
        {...setting(preferences, 'letterShortcuts')}
      />
      <Choice
        label={t('scanning')}
        {...setting(preferences, 'scanning')}
        options={SCANNING.map((value) => ({ value, label: t(`scanning.${value}`) }))}
      />
      {scanning !== 'off' && <p class="quiet">{t(`scanning.${scanning}Note`)}</p>}
      {scanning === 'one' && (
        <Slider
          label={t('pace')}
          text={t('paceSeconds', { seconds: scanMillis / 1000 })}
          min={500}
          max={5000}
          step={250}
          {...setting(preferences, 'scanMillis')}
        />
      )}
      <p class="quiet">{t('gamepad')}</p>
    </Section>
  );
}
