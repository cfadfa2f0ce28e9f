import trash from 'icon:trash';
import type { JSX } from 'preact';
import type { RecordKey } from '../../data/stored-record.ts';
import { navigate } from '../../platform/navigation.ts';
import { setsText as sets, classText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { ask } from '../../ui/overlays/Dialog.tsx';
import { sayWithUndo } from '../sets/undo.ts';

interface DeleteProps<Key extends readonly unknown[]> {
  readonly name: string;
  readonly records: { delete(...key: Key): void; keyOf(...key: Key): RecordKey };
  readonly at: NoInfer<Key>;
  /** The route to go to afterwards, or what closes its dialog. */
  readonly leave: string | (() => void);
}

/** Puts a class, a homework or a pupil in Recently deleted, after asking. */
export function DeleteButton<Key extends readonly unknown[]>(props: DeleteProps<Key>): JSX.Element {
  const { name, records, at, leave } = props;
  async function remove(): Promise<void> {
    const title = t('deleteNamed', { name });
    if (!(await ask({ title, text: t('deleteText'), yes: sets('delete'), danger: true }))) return;
    if (typeof leave === 'string') navigate(leave, { replace: true });
    else leave();
    records.delete(...at);
    sayWithUndo(sets('deleted', { title: name }), records.keyOf(...at));
  }
  return (
    <Button kind="quiet" class="set-delete" icon={trash} onClick={() => void remove()}>
      {sets('delete')}
    </Button>
  );
}
