import check from 'icon:check';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { tidy } from '../../../content/lists/entries.ts';
import { guessLanguage } from '../../../content/lists/languages.ts';
import type { Choices } from '../../../content/lists/read/read.ts';
import { makeItem, type ItemFields, type ItemSet } from '../../../content/sets/set.ts';
import { LONGEST_TITLE } from '../../../engine/limits.ts';
import { explain, language as spoken } from '../../../platform/messages.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button } from '../../controls/Button.tsx';
import { Warning } from '../../controls/Warning.tsx';
import { useDropping } from '../../input/dropping.ts';
import { Naming, type Names } from '../Naming.tsx';
import { SetCover } from '../SetCover.tsx';
import { Findings } from './Findings.tsx';
import './Importer.css';
import { usePictureOffer } from './picture-offer.tsx';
import type { ChoicesProps } from './ReadingChoices.tsx';
import { SourceField } from './SourceField.tsx';
import { useReading } from './use-reading.ts';

interface ImporterProps {
  readonly file?: File | undefined;
  /** The names of the set that the words are added to. Without them, the preview asks. */
  readonly names?: Names;
  readonly accepts?: (set: ItemSet) => boolean;
  readonly whyNot?: ((set: ItemSet) => string | undefined) | undefined;
  /** Is offered each chosen or dropped file first. True means that it took them. */
  readonly takeFiles?: (files: readonly File[]) => Promise<boolean>;
  readonly saveLabel: string;
  readonly onSave: (names: Names, entries: readonly ItemFields[]) => void;
}

/** What was typed outlives the page or dialog that it was typed in, until it is saved. */
let unsavedText = '';

/** Enough to guess a language by, and to tell whether a game can be played. */
const SAMPLE = 500;

function titleOf(file: File | undefined): string {
  const name = file?.name.replace(/\.\w+$/, '') ?? '';
  return name.replaceAll('_', ' ').slice(0, LONGEST_TITLE);
}

function Invitation(): JSX.Element {
  const [otter, , hedgehog] = t('example')
    .split('\n')
    .map((line) => line.split(' - ')[0]);
  const items = [
    { id: '1', word: otter },
    { id: '2', picture: 'hedgehog' },
    { id: '3', word: hedgehog },
  ];
  return (
    <div class="list-invitation">
      <SetCover set={{ id: '', items }} />
      <h3>{t('pitch')}</h3>
      <p>{t('formats')}</p>
    </div>
  );
}

function Review(props: ImporterProps & ChoicesProps & { busy: boolean }): JSX.Element {
  const { preview, file, accepts } = props;
  const [typed, setTyped] = useState<Partial<Names>>({});
  const guessed = useMemo(
    () =>
      guessLanguage(
        preview.words.slice(0, SAMPLE).map(({ word }) => word),
        spoken.value,
      ),
    [preview],
  );
  const names = props.names ?? {
    title: typed.title ?? preview.title ?? titleOf(file),
    language: typed.language ?? preview.language ?? guessed,
  };
  const { entries, table, offer } = usePictureOffer(preview.words, names.language);
  const items = entries.slice(0, SAMPLE).map((entry, index) => makeItem(String(index), entry));
  const sample = { ...names, id: '', items };
  const isUnsuited = items.length > 0 && accepts?.(sample) === false;
  return (
    <>
      {!props.names && (
        <Naming {...names} onChange={(change) => setTyped({ ...typed, ...change })} />
      )}
      <Findings preview={preview} chosen={props.chosen} onChoose={props.onChoose}>
        {offer}
        {table}
      </Findings>
      {isUnsuited && <Warning text={props.whyNot?.(sample) ?? t('unsuited')} />}
      <div class="row list-save">
        <p role="status">
          {t('count.words', { count: entries.length })}
          {preview.skipped.length > 0 && (
            <small class="quiet">{t('skipped', { count: preview.skipped.length })}</small>
          )}
        </p>
        <Button
          kind="primary"
          icon={check}
          disabled={props.busy || isUnsuited || entries.length === 0}
          onClick={() => {
            if (!file) unsavedText = '';
            props.onSave({ ...names, title: tidy(names.title) || t('untitled') }, entries);
          }}
        >
          {props.saveLabel}
        </Button>
      </div>
    </>
  );
}

/** From words in any form to a set's entries, by way of a preview. Nothing is stored before Save. */
export function Importer(props: ImporterProps): JSX.Element {
  const [text, setText] = useState(unsavedText);
  const [file, setFile] = useState(props.file);
  const [chosen, setChosen] = useState<Choices>({});
  const { result, busy } = useReading(file ?? text, chosen);
  const isOver = useDropping((...files) => void takeFiles(files));

  async function takeFiles(files: readonly File[]): Promise<void> {
    if (files.length > 0 && (await props.takeFiles?.(files))) return;
    setFile(files[0]);
    setChosen({});
  }

  function takeText(typed: string): void {
    setText((unsavedText = typed));
    if (typed === '') setChosen({});
  }

  return (
    <div class={`list-importer ${isOver ? 'list-importer-over' : ''}`}>
      <SourceField
        text={text}
        file={file}
        onText={takeText}
        onFile={(one) => void takeFiles(one ? [one] : [])}
      />
      <div class="stack list-preview" aria-busy={busy}>
        {!result &&
          (busy && file ? (
            <p class="list-invitation" role="status">
              {t('reading')}
            </p>
          ) : (
            <Invitation />
          ))}
        {result && !result.ok && <Warning refusal text={explain(result.problem)} />}
        {result?.ok && (
          <Review
            {...props}
            {...{ file, busy, chosen }}
            preview={result.value}
            onChoose={setChosen}
          />
        )}
      </div>
    </div>
  );
}
