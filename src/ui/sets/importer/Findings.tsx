import swap from 'icon:arrows-left-right';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain, message } from '../../../platform/messages.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button } from '../../controls/Button.tsx';
import { ReadingChoices, type ChoicesProps } from './ReadingChoices.tsx';
import { Rows } from '../Rows.tsx';
import { Select } from '../../controls/fields.tsx';
import { Warning } from '../../controls/Warning.tsx';

/** Always in sight, since nothing in a list such as Haus,house tells which column is to be guessed. */
function Swap({ preview, chosen, onChoose }: ChoicesProps): JSX.Element | null {
  const { word, hint } = preview.choices;
  if (typeof hint !== 'number' || !preview.words.some((entry) => entry.hint)) return null;
  return (
    <Button
      kind="quiet"
      class="list-swap"
      icon={swap}
      onClick={() => onChoose({ ...chosen, word: hint, hint: word })}
    >
      {t('swap')}
    </Button>
  );
}

function Sections({ preview, chosen, onChoose }: ChoicesProps): JSX.Element | null {
  if (preview.sections.length < 2) return null;
  const sections = preview.sections.map(({ name, count }, value) => ({
    value,
    label: `${name} · ${t('count.words', { count })}`,
  }));
  return (
    <Select<number | undefined>
      label={t('section')}
      value={chosen.section}
      options={[{ value: undefined, label: t('allSections') }, ...sections]}
      onChange={(section) => onChoose({ ...chosen, section })}
    />
  );
}

/** What the reader left out and what it was unsure of, round the table of what it found. */
export function Findings(props: ChoicesProps & { children: ComponentChildren }): JSX.Element {
  const { preview, chosen, onChoose, children } = props;
  const { skipped, doubts, wordless, choices } = preview;
  const [wasUnsure, setWasUnsure] = useState(false);
  // The choices stay open once a doubt has opened them, even after a choice has settled it.
  if (!wasUnsure && doubts.length > 0) setWasUnsure(true);
  const skippedLabel = t('skipped', { count: skipped.length });
  const hasChoices =
    choices.separator ??
    choices.encoding ??
    preview.sheets[1] ??
    preview.topRows[1] ??
    preview.columns[1];
  return (
    <>
      {doubts.map((doubt) => (
        <Warning key={doubt.code} text={explain(doubt)} />
      ))}
      {hasChoices && (
        <details class="list-more" open={wasUnsure}>
          <summary>{t('choices')}</summary>
          <ReadingChoices preview={preview} chosen={chosen} onChoose={onChoose} />
        </details>
      )}
      <Sections preview={preview} chosen={chosen} onChoose={onChoose} />
      {wordless ? <Warning refusal text={explain(wordless)} /> : children}
      <Swap preview={preview} chosen={chosen} onChoose={onChoose} />
      {skipped.length > 0 && (
        <details class="list-more" open>
          <summary>{skippedLabel}</summary>
          <Rows
            label={skippedLabel}
            headings={[t('entry'), t('reason')]}
            count={skipped.length}
            cells={(index) => {
              const entry = skipped[index];
              return entry ? [entry.text, message(`lists.skipped.${entry.reason}`)] : [];
            }}
          />
        </details>
      )}
    </>
  );
}
