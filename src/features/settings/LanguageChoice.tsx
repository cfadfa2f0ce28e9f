import type { JSX } from 'preact';
import { preferences } from '../../data/preferences.ts';
import { settingsText as t } from '../../platform/texts.ts';
import { setting, Select } from '../../ui/controls/fields.tsx';

/** Each language under its own name, so that it can be found from any other. */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function LanguageChoice(): JSX.Element {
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
