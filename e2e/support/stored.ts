import type { Page } from '@playwright/test';

/** Every row of records in the page's database. */
export function storedRows(page: Page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('parlour'));
    const rows = await result(db.transaction('rows').objectStore('rows').getAll());
    db.close();
    return rows;
  });
}

/** The row of the game at a player's own table, and its moves. */
export async function storedGame(page: Page, game: string) {
  const rows = (await storedRows(page)).filter(({ edits }) => edits.length > 0);
  const valueOf = ({ edits }) => edits.at(-1).value;
  const { id } = valueOf(
    rows.find(({ key }) => key[0] === 'slots' && String(key.slice(2)) === `${game},main`),
  );
  const under = (store) => rows.filter(({ key }) => key[0] === store && key[2] === id);
  const [row] = under('games');
  return {
    row,
    moves: [...under('moves').flatMap((chunk) => valueOf(chunk).moves), ...valueOf(row).tail],
  };
}
