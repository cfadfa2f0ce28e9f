import type { JSX } from 'preact';
import { ENCODINGS } from '../../../content/lists/read/encoding.ts';
import type { Choices } from '../../../content/lists/read/read.ts';
import { SEPARATORS } from '../../../content/lists/read/separator.ts';
import { message } from '../../../platform/messages.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Select, Switch, type Option } from '../../controls/fields.tsx';
import type { Preview } from './reader.worker.ts';

export interface ChoicesProps {
  readonly preview: Preview;
  readonly chosen: Choices;
  readonly onChoose: (choices: Choices) => void;
}

function numbered(index: number, name: string): Option<number> {
  return { value: index, label: t('column', { number: index + 1, name }) };
}

/** Every guess that the reader made, to be overruled. A change resets those that depend on it. */
export function ReadingChoices({ preview, chosen, onChoose }: ChoicesProps): JSX.Element {
  const { encoding, mend, separator, start = 0, word = 0, hint = null } = preview.choices;
  const columns = preview.columns.map(({ index, name }) => numbered(index, name));
  const shownHint = columns.some(({ value }) => value === hint) ? hint : null;
  return (
    <div class="list-fields">
      {preview.sheets.length > 1 && (
        <Select
          label={t('sheet')}
          value={preview.choices.sheet}
          options={preview.sheets.map((name, index) => numbered(index, name))}
          onChange={(sheet) => onChoose({ sheet })}
        />
      )}
      {columns.length > 1 && (
        <>
          <Select
            label={t('wordColumn')}
            value={word}
            options={columns}
            onChange={(to) =>
              onChoose({ ...chosen, word: to, hint: to === hint ? word : chosen.hint })
            }
          />
          <Select<number | null>
            label={t('hintColumn')}
            value={shownHint}
            options={[
              ...columns.filter(({ value }) => value !== word),
              { value: null, label: t('noHints') },
            ]}
            onChange={(to) => onChoose({ ...chosen, hint: to })}
          />
        </>
      )}
      {preview.topRows.length > 1 && (
        <Select
          label={t('firstRow')}
          value={start}
          options={preview.topRows.map((line, index) => numbered(index, line))}
          onChange={(to) => onChoose({ ...chosen, start: to })}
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
            onChoose({ encoding: chosen.encoding, mend: chosen.mend, separator: to })
          }
        />
      )}
      {encoding && (
        <Select
          label={t('encoding')}
          value={encoding}
          options={[...new Set([...ENCODINGS, encoding])].map((value) => ({ value, label: value }))}
          onChange={(to) => onChoose({ ...chosen, encoding: to })}
        />
      )}
      {mend !== undefined && (
        <Switch
          label={t('mendGarbled')}
          value={mend}
          onChange={(to) => onChoose({ ...chosen, mend: to })}
        />
      )}
    </div>
  );
}
