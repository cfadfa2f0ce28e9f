import type { WordList } from '../../content/lists/list.ts';
import type { Lists } from '../../games/host.ts';
import { chooseFiles } from '../../platform/files.ts';
import { navigate } from '../../platform/navigation.ts';
import { onDemand } from '../../ui/loading.tsx';
import { allLists, listCalled } from './store.ts';

let offer: { readonly game: string; readonly list: WordList } | undefined;

/** Goes to a game, which starts on this list. */
export function offerList(game: string, list: WordList, options?: { replace: boolean }): void {
  offer = { game, list };
  navigate(game, options);
}

function pick(wishes?: { needsHints?: boolean; file?: File }): Promise<WordList | undefined> {
  return new Promise((resolve) =>
    onDemand(import('./Picker.tsx'), ({ pickList }) => resolve(pickList(wishes))),
  );
}

export function listsFor(game: string): Lists {
  return {
    all: allLists,
    get: listCalled,
    pick,
    async openFile() {
      const [file] = await chooseFiles();
      return file && pick({ file });
    },
    takeOffered() {
      const list = offer?.game === game ? offer.list : undefined;
      if (list) offer = undefined;
      return list;
    },
  };
}
