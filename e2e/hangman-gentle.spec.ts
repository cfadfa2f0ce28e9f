import { announced, button, expect, test, turnOn } from './support/test.ts';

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
