import { announced, button, expect, saved, test, turnOn } from './support/test.ts';
import { addList } from './support/words.ts';

test('a gentle word is spelt from its picture, by keyboard, names and announcements alone', async ({
  page,
}) => {
  await turnOn(page, 'Gentle mode');
  await page.goto('#/hangman');
  await expect(announced(page)).toHaveText(/A new word of [34] letters\./);
  const [, word] = /img "(\p{L}+)"/u.exec(await page.getByRole('main').ariaSnapshot());
  const letters = [...new Set(word.toUpperCase())];
  const keys = await page.getByRole('main').getByRole('button').allTextContents();
  expect(keys).toHaveLength(letters.length + 2);

  const wrong = keys.find((key) => !letters.includes(key));
  await button(page, wrong).press('Enter');
  await expect(announced(page)).toHaveText(`No ${wrong}.`);
  await expect(page.getByText('Try another.')).toBeVisible();
  for (const letter of letters) await button(page, letter).press('Enter');
  await expect(announced(page)).toContainText('Congratulations! You won!');
  await expect(button(page, 'Next word')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(announced(page)).toContainText('A new word');
});

test('a list goes on from its next word after a reload', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await addList(page, 'ox - pulls a cart\nbee - makes honey');
  await button(page, 'Play Hangman').click();
  for (const letter of 'OX') await button(page, letter).click();
  await saved(page);
  await page.reload();
  await button(page, 'Next word').click();
  await expect(page.getByText('makes honey')).toBeVisible();
});
