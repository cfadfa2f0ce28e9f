import { restoreFromBin } from '../../data/bin.ts';
import type { RecordKey } from '../../data/stored-record.ts';
import { setsText as t } from '../../platform/texts.ts';
import { say } from '../../ui/overlays/say.ts';

/** Says what has gone to Recently deleted, with an Undo that restores it. */
export function sayWithUndo(text: string, key: RecordKey): void {
  const undo = async (): Promise<unknown> =>
    (await restoreFromBin(key)) || say(t('problem.noRoom'));
  say(text, { label: t('undo'), run: () => void undo() });
}
