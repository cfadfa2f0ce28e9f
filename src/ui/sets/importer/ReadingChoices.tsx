import type { JSX } from 'preact';
import { ENCODINGS } from '../../../content/lists/read/encoding.ts';
import type { Choices, Reading } from '../../../content/lists/read/read.ts';
import { SEPARATORS } from '../../../content/lists/read/separator.ts';
import { message } from '../../../platform/messages.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Select, Switch, type Option } from '../../controls/fields.tsx';

interface ChoicesProps {
  readonly reading: Reading;
  readonly chosen: Choices;
  readonly onChange: (choices: Choices) => void;
}

function numbered(index: number, name: string): Option<number> {
  return { value: index, label: t('column', { number: index + 1, name }) };
}

/** Every guess that the reader made, to be overruled. A change resets those that depend on it. */
export function ReadingChoices({ reading, chosen, onChange }: ChoicesProps): JSX.Element {
  const { encoding, mend, separator, start = 0, word = 0, hint = null } = reading.choices;
  const columns = reading.columns.map(({ index, name }) => numbered(index, name));
  const shownHint = columns.some(({ value }) => value === hint) ? hint : null;
  return (
    <div class="list-fields">
      {reading.sheets.length > 1 && (
        <Select
          label={t('sheet')}
          value={reading.choices.sheet}
          options={reading.sheets.map((name, index) => numbered(index, name))}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {columns.length > 1 && (
        <>
          <Select
            label={t('wordColumn')}
            value={word}
            options={columns}
            onChange={(to) =>
              onChange({ ...chosen, word: to, hint: to === hint ? word : chosen.hint })
            }
          />
          <Select<number | null>
            label={t('hintColumn')}
            value={shownHint}
            options={[
              ...columns.filter(({ value }) => value !== word),
              { value: null, label: t('noHints') },
            ]}
            onChange={(to) => onChange({ ...chosen, hint: to })}
          />
        </>
      )}
      {reading.topRows.length > 1 && (
        <Select
          label={t('firstRow')}
          value={start}
          options={reading.topRows.map((line, index) => numbered(index, line))}
          onChange={(to) => onChange({ ...chosen, start: to })}
        />
      )}
      {separator && (
        <Select
          label={t('separator')}
          value={separator}
          options={SEPARATORS.map((value) => ({
            value,
            label: message(`lists.separator.${value}`),
          }))}
          onChange={(to) =>
            onChange({ encoding: chosen.encoding, mend: chosen.mend, separator: to })
          }
        />
      )}
      {encoding && (
        <Select
          label={t('encoding')}
          value={encoding}
          options={[...new Set([...ENCODINGS, encoding])].map((value) => ({ value, label: value }))}
          onChange={(to) => onChange({ ...chosen, encoding: to })}
        />
      )}
      {mend !== undefined && (
        <Switch
          label={t('mendGarbled')}
          value={mend}
          onChange={(to) => onChange({ ...chosen, mend: to })}
        />
      )}
    </div>
  );
}
