import type { WordList } from '../../content/lists/list.ts';
import type { Lists } from '../../games/host.ts';
import { navigate } from '../../platform/navigation.ts';
import { withMessages } from '../../ui/loading.tsx';
import { allLists, listCalled } from './store.ts';

let offer: { readonly game: string; readonly list: WordList } | undefined;

/** Goes to a game, which starts on this list. */
export function offerList(game: string, list: WordList, options?: { replace: boolean }): void {
  offer = { game, list };
  navigate(game, options);
}

export function listsFor(game: string): Lists {
  return {
    all: allLists,
    get: listCalled,
    pick: async () => (await withMessages(import('./Picker.tsx'))).pickList(),
    openFile: async () => (await withMessages(import('./Picker.tsx'))).pickList(),
    takeOffered() {
      const list = offer?.game === game ? offer.list : undefined;
      if (list) offer = undefined;
      return list;
    },
  };
}
