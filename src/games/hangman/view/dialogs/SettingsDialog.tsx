import type { JSX } from 'preact';
import { Button } from '../../../../ui/controls/Button.tsx';
import { Dialog } from '../../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../../ui/overlays/overlays.tsx';
import { t, type CommandId } from '../text.ts';
import './dialogs.css';

/** A dialog is named after the command that opens it. */
export function titleOf(command: CommandId): string {
  return t(`do.${command}`).replace(/…$/, '');
}

/** Changes are kept as they are made, so there is nothing to save. */
export async function showSettings(
  command: CommandId,
  onReset: () => void,
  fields: JSX.Element,
): Promise<void> {
  await openDialog((close) => {
    const actions = (
      <>
        <Button onClick={onReset}>{t('reset')}</Button>
        <Button kind="primary" onClick={() => close()}>
          {t('done')}
        </Button>
      </>
    );
    return (
      <Dialog title={titleOf(command)} onClose={() => close()} actions={actions}>
        {fields}
      </Dialog>
    );
  });
}
