import { sayingsIn } from '../src/content/sets/sayings.ts';
import { announced, button, expect, saved, test, turnOn } from './support/test.ts';

test('a gentle word is spelt from its picture, by keyboard, names and announcements alone', async ({
  page,
}) => {
  await turnOn(page, 'Gentle mode');
  await page.goto('#/hangman');
  await expect(announced(page)).toHaveText(/A new word of [34] letters\./);
  await page.getByRole('note').getByRole('img').waitFor();
  const [, word] = /img "(\p{L}+)"/u.exec(await page.getByRole('main').ariaSnapshot());
  const letters = [...new Set(word.toUpperCase())];
  const keys = await page
    .getByRole('group', { name: 'Letters' })
    .getByRole('button')
    .allTextContents();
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

test('it has a kind name, and a saying is completed by its last word', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await page.goto('#/hangman');
  await expect(page.getByRole('heading', { name: 'Find the Word' })).toBeVisible();
  await button(page, 'Play with sayings').click();
  await expect(page.getByRole('note')).toHaveText(/ …$/);
  const start = await page.getByRole('note').textContent();
  const { word } = sayingsIn('en').find(({ hint }) => hint === start);
  await page.keyboard.type([...new Set(word)].join(''));
  await expect(page.getByRole('note')).toHaveText(start.replace('…', word));
  await saved(page);
  await page.reload();
  await button(page, 'Next word').click();
  await expect(page.getByRole('note')).toHaveText(/ …$/);
  await expect(page.getByRole('note')).not.toHaveText(start);
});
