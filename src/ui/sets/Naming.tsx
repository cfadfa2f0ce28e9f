import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LIST_LANGUAGES } from '../../content/lists/languages.ts';
import { LONGEST_TITLE } from '../../engine/limits.ts';
import { language as spoken, languageName } from '../../platform/messages.ts';
import { setsText as t } from '../../platform/texts.ts';
import { Select, TextField } from '../controls/fields.tsx';
import './importer/Importer.css';

export interface Names {
  readonly title: string;
  readonly language: string;
}

/** A list's name and language. */
export function Naming(
  props: Names & { readonly onChange: (change: Partial<Names>) => void },
): JSX.Element {
  const { title, language, onChange } = props;
  const options = useMemo(
    () =>
      [...new Set([language, ...LIST_LANGUAGES])]
        .map((value) => ({ value, label: languageName(value) }))
        .sort((a, b) => a.label.localeCompare(b.label, spoken.value)),
    [language, spoken.value],
  );
  return (
    <div class="list-fields">
      <TextField
        label={t('name')}
        value={title}
        placeholder={t('untitled')}
        maxLength={LONGEST_TITLE}
        onChange={(title) => onChange({ title })}
      />
      <Select
        label={t('language')}
        value={language}
        options={options}
        onChange={(language) => onChange({ language })}
      />
    </div>
  );
}
