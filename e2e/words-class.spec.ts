import { button, chooseFromMenu, codeOf, expect, PHONE, test } from './support/test.ts';
import { addList } from './support/words.ts';

const PETS = 'cat - it purrs\ndog - it barks';

async function turnTwoCards(page) {
  await expect(page.getByRole('button', { name: /^Card \d, face down/ })).toHaveCount(4);
  await button(page, 'Card 1, face down').click();
  await button(page, 'Card 2, face down').click();
  await expect(
    page.getByRole('button', { name: /^Card \d, (cat|dog|it purrs|it barks)/ }),
  ).toHaveCount(2);
}

test('a pasted list reaches a pupil’s own device, in both games', async ({ page, browser }) => {
  await addList(page, PETS);
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expect(page.getByRole('note')).toContainText('--host');
  const link = page.getByRole('textbox', { name: 'Link' });
  const toHangman = await link.inputValue();
  await page.getByRole('radio', { name: 'Pairs' }).check();
  await expect(link).not.toHaveValue(toHangman);

  const device = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const pupil = await device.newPage();
  await pupil.goto(toHangman);
  await expect(pupil.getByText('1 of 2').first()).toBeAttached();
  await pupil.keyboard.type('catdog');
  await expect(pupil.getByText('You won!').first()).toBeVisible();
  await pupil.goto(await link.inputValue());
  await turnTwoCards(pupil);

  await pupil.goto(toHangman.replace(/#.*/, '#/words'));
  await expect(pupil.getByRole('link', { name: /2 words/ })).toHaveCount(1);
  await device.close();
});

test('deleting a list leaves the game that was dealt from it', async ({ page }) => {
  const words = [
    ['cat', 'it purrs'],
    ['dog', 'it barks'],
  ];
  await page.goto(
    `#/list/${codeOf({ format: 1, game: 'pairs', title: 'Pets', language: 'en', words })}`,
  );
  await button(page, 'Card 1, face down').waitFor();
  await page.goto('#/words');
  await page.getByRole('link', { name: /Pets/ }).click();
  await button(page, 'Delete').click();
  await page.goto('#/pairs');
  await turnTwoCards(page);
});

test('Hangman’s Open… previews a file and plays it', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('#/hangman');
  const choosing = page.waitForEvent('filechooser');
  await chooseFromMenu(page, 'Game', 'Open…');
  await (await choosing).setFiles('src/content/lists/fixtures/kvtml-1.txt');
  await expect(page.getByRole('cell', { name: 'Löffel' })).toBeVisible();
  await button(page, 'Save and play').click();
  await expect(page.getByText('1 of 3').first()).toBeAttached();
});
