import fileText from 'icon:file-text';
import folderOpen from 'icon:folder-open';
import type { JSX } from 'preact';
import { chooseFiles } from '../../../platform/files.ts';
import { setsText as t } from '../../../platform/texts.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';

/** A text box slows the page past this many characters, so more is taken as a file. */
const LONGEST_PASTE = 50_000;

interface SourceProps {
  readonly text: string;
  readonly file: File | undefined;
  readonly onText: (text: string) => void;
  readonly onFile: (file?: File) => void;
}

/** Where words come in: typed, pasted, or from a file. */
export function SourceField({ text, file, onText, onFile }: SourceProps): JSX.Element {
  function catchLongPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_PASTE) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    onFile(
      new File([text.slice(0, selectionStart), pasted, text.slice(selectionEnd)], t('pasted')),
    );
  }
  return (
    <div class="list-source">
      {file ? (
        <p class="list-file row">
          <Icon path={fileText} />
          <bdi>{file.name}</bdi>
        </p>
      ) : (
        <label class="field">
          <span class="field-label">{t('paste')}</span>
          <textarea
            class="input list-paper"
            dir="auto"
            rows={5}
            autocapitalize="off"
            spellcheck={false}
            placeholder={`${t('forExample')}\n${t('example')}`}
            value={text}
            onInput={(event) => onText(event.currentTarget.value)}
            onPaste={catchLongPaste}
          />
        </label>
      )}
      <div class="row filled">
        <Button
          icon={folderOpen}
          onClick={() => void chooseFiles().then(([one]) => one && onFile(one))}
        >
          {t('chooseFile')}
        </Button>
        {file && <Button onClick={() => onFile(undefined)}>{t('clear')}</Button>}
      </div>
    </div>
  );
}
