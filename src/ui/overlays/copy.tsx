import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { addressOf, isLoopback } from '../../platform/navigation.ts';
import { uiText as t } from '../../platform/texts.ts';
import { Dialog } from './Dialog.tsx';
import '../controls/fields.css';
import { openDialog } from './overlays.tsx';
import { say } from './say.ts';
import { Button } from '../controls/Button.tsx';

/** The clipboard is withheld over plain HTTP, and in Safari once the tap's own task has ended. */
export async function copyText(text: string, done = t('copied')): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!(await openDialog<true>((close) => <CopyDialog text={text} close={close} />))) return;
  }
  say(done);
}

function CopyDialog(props: { text: string; close: (copied?: true) => void }): JSX.Element {
  const { text, close } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  function copySelection(): void {
    box.current?.select();
    if (document.execCommand('copy')) close(true);
  }
  return (
    <Dialog
      title={t('copyThis')}
      onClose={() => close()}
      actions={
        <Button kind="primary" onClick={copySelection}>
          {t('copy')}
        </Button>
      }
    >
      <textarea
        ref={box}
        class="input"
        aria-label={t('copyThis')}
        rows={6}
        dir="auto"
        readOnly
        autofocus
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}

/** Copies the address of one of Parlour's pages, such as `play/CODE`. */
export function copyLink(page: string): Promise<void> {
  return copyText(addressOf(page), t(isLoopback() ? 'copiedLoopback' : 'copiedLink'));
}

/** Opens the device's share sheet where there is one, and otherwise copies the text. */
export async function shareText(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    // The sheet was closed, or is still open from the tap before.
    if (!/^(Abort|InvalidState)Error$/.test((error as Error).name)) await copyText(text);
  }
}
