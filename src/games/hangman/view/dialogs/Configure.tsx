import type { JSX } from 'preact';
import * as v from 'valibot';
import { formatNumber } from '../../../../platform/messages.ts';
import { preferences } from '../../../../data/preferences.ts';
import { setting, Select, Slider, Switch } from '../../../../ui/controls/fields.tsx';
import type { HangmanSession } from '../../dealing.ts';
import { settings, settingsSchema } from '../settings.ts';
import { t } from '../text.ts';
import { showSettings } from './SettingsDialog.tsx';

const TIME_LIMITS = [0, 30, 60, 90, 120, 180, 300];
const RULES = ['typeAccents', 'oneAtATime', 'maxMisses', 'seconds'] as const;
const DEFAULTS = v.parse(v.pick(settingsSchema, [...RULES, 'movesOn', 'animations']), {});

export async function configureHangman(session: HangmanSession): Promise<void> {
  const before = settings.value;
  const reset = (): void => settings.update(DEFAULTS);
  await showSettings('configure', reset, <Fields hasBegun={session.inProgress} />);
  const hasChanged = RULES.some((rule) => before[rule] !== settings.value[rule]);
  // A friend's secret word cannot be dealt again.
  if (hasChanged && session.game.peek()?.info.category) await session.redeal();
}

function Fields(props: { readonly hasBegun: boolean }): JSX.Element {
  const field = <Name extends keyof typeof DEFAULTS>(
    name: Name,
  ): { label: string; value: (typeof DEFAULTS)[Name]; onChange(value: unknown): void } => ({
    label: t(`configure.${name}`),
    value: settings.value[name],
    onChange: (value) => settings.update({ [name]: value }),
  });
  const limits = TIME_LIMITS.map((count) => ({
    value: count,
    label: count === 0 ? t('configure.off') : t('seconds', { count }),
  }));
  return (
    <>
      <Switch {...field('typeAccents')} note={t('configure.typeAccentsNote')} />
      <Switch {...field('oneAtATime')} note={t('configure.oneAtATimeNote')} />
      <Slider
        {...field('maxMisses')}
        min={1}
        max={20}
        text={formatNumber(settings.value.maxMisses)}
      />
      <Select {...field('seconds')} options={limits} />
      {props.hasBegun && <p class="quiet">{t('configure.later')}</p>}
      <Switch {...field('movesOn')} />
      <Switch label={t('configure.sounds')} {...setting(preferences, 'effects')} />
      <Switch {...field('animations')} />
    </>
  );
}
