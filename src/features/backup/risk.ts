import { keysUnder } from '../../data/database.ts';
import { storageLasts } from '../../data/lasting.ts';
import { read } from '../../data/reads.ts';
import { isLive } from '../../data/stored-record.ts';

/** Whether the browser may clear results, sets or classes: one player's, or anyone's. */
export async function isAtRisk(...player: [id?: string]): Promise<boolean> {
  const under = (store: string): IDBKeyRange => keysUnder(store, ...(player as string[]));
  const found = await read(
    (db) =>
      Promise.all([
        db.getAll('rows', under('results'), 1),
        db.getAll('rows', under('sets')),
        db.getAll('rows', under('classes')),
      ]),
    [],
  );
  return found.flat().some(isLive) && !(await storageLasts());
}
