import type { JSX } from 'preact';
import { language, languageName } from '../../platform/messages.ts';
import { preferences } from '../../data/preferences.ts';
import { canSpeak, hasVoice } from '../../platform/speech.ts';
import { settingsText as t } from '../../platform/texts.ts';
import { Choice, Slider, Switch } from '../../ui/controls/fields.tsx';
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
          value={readAloud}
          onChange={(on) => preferences.update({ readAloud: on })}
        />
      )}
      {readAloud && !hasVoice(language.value) && (
        <p role="status">{t('noVoice', { language: languageName(language.value) })}</p>
      )}
    </>
  );
}

export function Access(): JSX.Element {
  const { gentle, letterShortcuts, scanning, scanMillis } = preferences.value;
  return (
    <Section title={t('access')}>
      {!gentle && <ReadAloud />}
      <Switch
        label={t('letterShortcuts')}
        note={t('letterShortcutsNote')}
        value={letterShortcuts}
        onChange={(on) => preferences.update({ letterShortcuts: on })}
      />
      <Choice
        label={t('scanning')}
        value={scanning}
        options={SCANNING.map((value) => ({ value, label: t(`scanning.${value}`) }))}
        onChange={(value) => preferences.update({ scanning: value })}
      />
      {scanning !== 'off' && <p class="quiet">{t(`scanning.${scanning}Note`)}</p>}
      {scanning === 'one' && (
        <Slider
          label={t('pace')}
          text={t('paceSeconds', { seconds: scanMillis / 1000 })}
          min={500}
          max={5000}
          step={250}
          value={scanMillis}
          onChange={(millis) => preferences.update({ scanMillis: millis })}
        />
      )}
      <p class="quiet">{t('gamepad')}</p>
    </Section>
  );
}
