import trash from 'icon:trash';
import type { JSX } from 'preact';
import { navigate } from '../../platform/navigation.ts';
import { setsText as sets, classText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { ask } from '../../ui/overlays/Dialog.tsx';

interface DeleteProps {
  readonly name: string;
  /** What goes with it. */
  readonly warning: string;
  /** The page to go to, if this one goes with it. */
  readonly back?: string;
  readonly onDelete: () => unknown;
}

/** Deletes a class, a homework or a pupil, after asking. */
export function DeleteButton({ name, warning, back, onDelete }: DeleteProps): JSX.Element {
  async function remove(): Promise<void> {
    const title = t('deleteNamed', { name });
    if (!(await ask({ title, text: warning, yes: sets('delete'), danger: true }))) return;
    if (back !== undefined) navigate(back, { replace: true });
    await onDelete();
  }
  return (
    <Button kind="quiet" class="set-delete" icon={trash} onClick={() => void remove()}>
      {sets('delete')}
    </Button>
  );
}
