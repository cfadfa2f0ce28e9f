import type { WordList } from '../../content/lists/list.ts';
import type { Lists } from '../../games/host.ts';
import { chooseFiles } from '../../platform/files.ts';
import { onDemand } from '../../ui/loading.tsx';
import { handover } from '../play/handover.ts';
import { allLists, listCalled } from './store.ts';

const offers = handover<WordList>();

export const offerList = offers.offer;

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
    takeOffered: () => offers.take(game),
  };
}
