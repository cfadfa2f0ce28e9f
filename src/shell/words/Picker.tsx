import type { WordList } from '../../content/lists/list.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { openDialog } from '../../ui/overlays.tsx';
import { allLists } from './store.ts';
import { t } from './t.ts';

export async function pickList(): Promise<WordList | undefined> {
  const lists = await allLists();
  return openDialog<WordList>((close) => (
    <Dialog title={t('yourLists')} onClose={() => close()}>
      {lists.map((list) => (
        <Button key={list.id} onClick={() => close(list)}>
          {list.title}
        </Button>
      ))}
    </Dialog>
  ));
}
