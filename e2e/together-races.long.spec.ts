import { dragSolution } from './support/klotski.ts';
import { SPACE } from './support/memoria.ts';
import { EIGHT_CARDS, playTurns } from './support/pairs.ts';
import { button, expect, saved, test } from './support/test.ts';
import { guestIn, makeRoom } from './support/together.ts';
import { link } from './support/words.ts';

const ONE_SLIDE = { layout: 'B.../..../.AA./.AA./....' };
const ONE_MERGE = [
  [64, 64, 0],
  [0, 0, 0],
  [0, 0, 0],
];

/** A short deal of each game, and how to bring it to its end. */
const RACES = {
  pairs: [{ cards: EIGHT_CARDS.slice(0, 4) }, (page) => playTurns(page, '0-1 2-3')],
  klotski: [ONE_SLIDE, (page) => dragSolution(page, ONE_SLIDE)],
  hangman: [{ word: 'ox', language: 'en' }, (page) => page.keyboard.type('ox')],
  2048: [
    { board: ONE_MERGE, seed: 1, goal: 128, race: true },
    (page) => page.keyboard.press('ArrowLeft'),
  ],
  memoria: [
    SPACE,
    async (page) => {
      await button(page, 'Menu').press('Enter');
      await button(page, 'End game').click();
    },
  ],
};

for (const [game, [setup, finish]] of Object.entries(RACES)) {
  test(`a finished race at ${game} shows its results to a racer who comes back`, async ({
    page,
  }) => {
    await makeRoom(page, 'Ana');
    const id = await (await guestIn(page, 'Ben')).start(game, 'race', setup);
    const ownResult = page.getByRole('rowheader', { name: /^Ana/ });
    await finish(page);
    await expect(ownResult).toBeVisible();
    await link(page, 'Back to the room').click();
    await saved(page);
    await page.reload();
    await page.locator(`a[href$="${id}"]`).click();
    await expect(ownResult).toBeVisible();
    await expect(button(page, 'Play again')).toBeVisible();
  });
}

test('Play again offers the size of the last race', async ({ page }) => {
  await makeRoom(page, 'Ana');
  await guestIn(page, 'Ben');
  await button(page, 'Memoria').click();
  const last = page.getByRole('dialog').getByRole('radio').last();
  await last.check();
  await button(page, 'Start').click();
  await page.locator('.table-banner').waitFor();
  await RACES.memoria[1](page);
  await button(page, 'Play again').click();
  await expect(last).toBeChecked();
});
