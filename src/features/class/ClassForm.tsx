import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../content/lists/entries.ts';
import { LONGEST_TITLE } from '../../engine/limits.ts';
import { explain } from '../../platform/messages.ts';
import { setsText as sets, classText as t } from '../../platform/texts.ts';
import { TextField } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { CommandButton } from '../../ui/controls/Button.tsx';
import { Dialog } from '../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../ui/overlays/overlays.tsx';
import { newClass, saveClass, type Register } from './classes.ts';
import { parseNames } from './names.ts';
import { listed } from './table.ts';

export interface ClassDraft {
  readonly name: string;
  readonly names: string;
}

interface FieldsProps {
  readonly draft: ClassDraft;
  readonly onChange: (draft: ClassDraft) => void;
  /** The class that is being added to. */
  readonly register?: Register | undefined;
}

function namesIn({ names }: ClassDraft, register?: Register): ReturnType<typeof parseNames> {
  return parseNames(names, listed(register?.pupils ?? []));
}

export function isComplete(draft: ClassDraft, register?: Register): boolean {
  const names = namesIn(draft, register);
  return names.ok && (register !== undefined || names.value.length > 0);
}

/** Stores a draft that is complete. */
export function saveDraft(draft: ClassDraft, register?: Register): ReturnType<typeof newClass> {
  const name = tidy(draft.name) || t('untitled');
  const schoolClass = register ? { ...register, name } : newClass(name);
  const names = namesIn(draft, register);
  saveClass(schoolClass, names.ok ? names.value : []);
  return schoolClass;
}

export function ClassFields({ draft, onChange, register }: FieldsProps): JSX.Element {
  const names = namesIn(draft, register);
  return (
    <>
      <TextField
        label={t('className')}
        value={draft.name}
        placeholder={t('untitled')}
        maxLength={LONGEST_TITLE}
        onChange={(name) => onChange({ ...draft, name })}
      />
      <label class="field">
        <span class="field-label">{t(register ? 'moreNames' : 'names')}</span>
        <textarea
          class="input"
          rows={4}
          dir="auto"
          spellcheck={false}
          value={draft.names}
          onInput={(event) => onChange({ ...draft, names: event.currentTarget.value })}
        />
      </label>
      {names.ok ? (
        <small class="quiet">{t('namesNote', { count: names.value.length })}</small>
      ) : (
        <Warning refusal text={explain(names.problem)} />
      )}
    </>
  );
}

function ClassDialog(props: { register?: Register; close: (id?: string) => void }): JSX.Element {
  const { register, close } = props;
  const [draft, setDraft] = useState({ name: register?.name ?? '', names: '' });
  const run = (): void => close(saveDraft(draft, register).id);
  const done = { label: sets('done'), primary: true, disabled: !isComplete(draft, register), run };
  const save = <CommandButton command={done} />;
  return (
    <Dialog title={t(register ? 'edit' : 'newClass')} onClose={() => close()} actions={save}>
      <ClassFields draft={draft} onChange={setDraft} register={register} />
    </Dialog>
  );
}

/** Renames a class and adds to it, or makes one. It gives the class's id. */
export function editClass(register?: Register): Promise<string | undefined> {
  return openDialog<string>((close) => <ClassDialog register={register} close={close} />);
}
