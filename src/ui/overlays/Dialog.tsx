import cross from 'icon:x';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { uiText as t } from '../../platform/texts.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import './Dialog.css';
import { Notices } from './Notices.tsx';
import { openDialog } from './overlays.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
  /** Buttons that stay in view at the foot. */
  readonly actions?: ComponentChildren;
  readonly kind?: 'plain' | 'wide' | 'menu' | 'full';
}

/** A modal dialog, open for as long as it is rendered. Focus returns to where it was. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, onClose, children, actions, kind = 'plain' } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog dialog-${kind}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file chooser inside the dialog sends a `cancel` of its own.
        if (event.target === dialog.current) onClose();
      }}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === dialog.current)}
      onClick={(event) => {
        if (pressedBackdrop.current && event.target === dialog.current) onClose();
      }}
    >
      <div class="dialog-head spread">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={cross} label={t('close')} onClick={onClose} />
      </div>
      <div class="dialog-body stack" tabIndex={-1}>
        {children}
      </div>
      {actions && <div class="dialog-actions row">{actions}</div>}
      <Notices />
    </dialog>
  );
}

/** Shows a dialog with no buttons at its foot, and settles with its answer. See `openDialog`. */
export function showDialog<Answer = never>(
  title: string,
  body: (close: (answer?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  return openDialog<Answer>((close) => (
    <Dialog title={title} onClose={() => close()}>
      {body(close)}
    </Dialog>
  ));
}

interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no?: string;
  readonly danger?: boolean;
}

/** Asks before something that cannot be taken back. The safe answer has the focus. */
export async function ask({ title, text, yes, no, danger }: Question): Promise<boolean> {
  const answer = await openDialog<boolean>((close) => (
    <Dialog
      title={title}
      onClose={() => close()}
      actions={
        <>
          <Button autofocus onClick={() => close()}>
            {no ?? t('cancel')}
          </Button>
          <Button kind={danger ? 'danger' : 'primary'} onClick={() => close(true)}>
            {yes}
          </Button>
        </>
      }
    >
      <p>{text}</p>
    </Dialog>
  ));
  return answer === true;
}

/** A message that stays until it has been read, such as why a file was refused. */
export async function tell(title: string, text: string): Promise<void> {
  await showDialog(title, () => <p role="alert">{text}</p>);
}
