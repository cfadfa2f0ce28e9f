import { button, chooseFromMenu, codeOf, expect, saved, test, visitOnce } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const word = (page) => page.getByRole('img', { name: /^The word: / });
const status = (page) => page.getByRole('contentinfo');

async function openList(page, title, ...words) {
  await page.goto(`#/list/${codeOf({ format: 1, title, language: 'fr', words })}`);
  await expect(status(page)).toContainText(title);
}

test('accents can be guessed apart, and a letter one place at a time', async ({ page }) => {
  await openList(page, 'Semaine 1', ['élève']);
  await chooseFromMenu(page, 'Settings', 'Configure Hangman…');
  await page.getByRole('switch', { name: /^Type accented letters/ }).check();
  await button(page, 'Done').click();
  for (const key of 'ÉE') await button(page, key).click();
  await expect(word(page)).toHaveAccessibleName('The word: É, blank, blank, blank, E.');

  await chooseFromMenu(page, 'Settings', 'Configure Hangman…');
  await page.getByRole('switch', { name: /^One occurrence/ }).check();
  await button(page, 'Done').click();
  await page.keyboard.type('lv');
  await button(page, 'È').click();
  await openList(page, 'Semaine 2', ['papa']);
  await page.keyboard.type('p');
  await expect(word(page)).toHaveAccessibleName('The word: P, blank, blank, blank.');
  await page.keyboard.type('pp');
  await expect(word(page)).toHaveAccessibleName('The word: P, blank, P, blank.');
  await expect(page.getByRole('group', { name: 'Misses' })).toContainText('1 of 10');
});

test('Open Recent brings a set back, and Alt+N skips a word, which keeps its misses', async ({
  page,
}) => {
  await openList(page, 'Semaine 1', ['ami'], ['mai']);
  await openList(page, 'Semaine 2', ['papa']);
  await chooseFromMenu(page, 'Game', 'Open Recent', 'Semaine 1');
  await expect(status(page)).toContainText('Semaine 1');
  await page.keyboard.type('z');
  await page.keyboard.press('Alt+n');
  await page.getByRole('dialog').getByRole('button').last().click();
  await expect(page.getByRole('group', { name: 'Misses' })).toContainText('0 of 10');
  await page.keyboard.type('ami');
  await button(page, /summary/i).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Skipped' })).toContainText('Tried: Z');
});

test('a set in Chinese characters is refused with the reason', async ({ page }) => {
  await page.goto(
    `#/list/${codeOf({ format: 1, title: '动物', language: 'zh', words: [['熊猫']] })}`,
  );
  await expect(page.getByText('not played with Chinese characters')).toBeVisible();
});

test('a secret word goes to a friend as a link, with its hint', async ({ page }) => {
  await page.goto('#/hangman');
  await chooseFromMenu(page, 'Game', 'Two Players…');
  await page.getByRole('textbox', { name: 'Secret word' }).fill('Gran');
  await page.getByRole('textbox', { name: /^Hint/ }).fill('She knits');
  await button(page, 'Copy a link').click();
  await expect.poll(() => copied(page)).toContain('#/play/');
  await page.goto(await copied(page));
  await expect(status(page)).toContainText('Secret word');
  await expect(page.getByRole('note')).toHaveText('She knits');
  await button(page, 'Show Hint').click();
  await expect(page.getByRole('note')).toBeHidden();
  await page.keyboard.type('gran');
  await expect(page.getByText('The word was Gran.').first()).toBeVisible();
});

test.describe('with the interface in French', () => {
  test.use({ locale: 'fr-FR' });

  test('the first word and the daily word are French, and the pack is kept', async ({ page }) => {
    const french = page.getByRole('img').and(page.locator('[lang=fr]'));
    await page.goto('#/daily/hangman/2026-01-31');
    await expect(french).toBeVisible();
    await page.goto('#/hangman');
    await expect(french).toBeVisible();
    await page.keyboard.press('Control+g');
    const row = page.getByRole('dialog').getByRole('listitem').first();
    await expect(row).toContainText(/français/i);
    await expect(async () => {
      await page.keyboard.press('Escape');
      await page.keyboard.press('Control+g');
      await expect(row.getByRole('button')).toHaveCount(2, { timeout: 2000 });
    }).toPass();
    await row.getByRole('button').first().click();
    await expect(page.getByRole('toolbar').locator('option', { hasText: /français/i })).toHaveCount(
      0,
    );
  });
});

test.describe('with the app kept for offline play', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an installed pack plays with no network, pictures included', async ({ page, context }) => {
    await visitOnce(page, '#/hangman');
    await chooseFromMenu(page, 'Game', 'Get Words in New Language…');
    await page.getByRole('searchbox').fill('swedish');
    await button(page, 'Install').click();
    await button(page, 'Play').click();
    await expect(word(page)).toHaveAttribute('lang', 'sv');
    await saved(page);
    await context.setOffline(true);
    await page.reload();
    await chooseFromMenu(page, 'Category', 'Countries');
    await expect(status(page)).toContainText('Countries');
    await button(page, 'Show Hint').click();
    const picture = page.getByRole('note').getByRole('img');
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await expect(button(page, 'Å')).toBeVisible();
  });
});
