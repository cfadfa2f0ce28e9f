import { readFileSync } from 'node:fs';
import { announced, button, codeOf, expect, saved, test } from './support/test.ts';
import { addList, link, playWord, typeWords, WOODLAND } from './support/words.ts';

const cells = (page) => page.getByRole('table', { name: /words?$/ }).getByRole('cell');

async function choose(page, name, content) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function download(page, action) {
  const downloading = page.waitForEvent('download');
  await button(page, action).click();
  return readFileSync(await (await downloading).path());
}

test('the preview names its doubts, offers the choices and lists what it skipped', async ({
  page,
}) => {
  await page.goto('#/sets');
  await choose(
    page,
    'farm.pdf',
    Buffer.from('Animal;Sound\nè;moo\nowl;hoot\nOwl;hoot\n42;x', 'latin1'),
  );
  await expect(page.getByText('This file is not UTF-8')).toBeVisible();
  await expect(page.getByRole('table', { name: '2 entries skipped' }).getByRole('cell')).toHaveText(
    ['Owl', 'Repeats an earlier word', '42', 'Has no letter to guess'],
  );
  await page.getByLabel('First row').selectOption({ index: 1 });
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await expect(cells(page)).toHaveText(['č', 'moo', 'owl', 'hoot']);
  await page.getByLabel('Words from').selectOption({ index: 1 });
  await expect(cells(page).first()).toHaveText('moo');
  await page.getByLabel('Language').selectOption('Czech');
  await button(page, 'Save set').click();
  await expect(page.getByText('3 words · Czech')).toBeVisible();
});

test('garbled letters are mended or kept, and one press swaps words and hints', async ({
  page,
}) => {
  await typeWords(page, 'cafÃ©,coffee\nchien,dog');
  await expect(page.getByText('“cafÃ©” was read as “café”')).toBeVisible();
  await button(page, 'Swap words and hints').click();
  await expect(cells(page)).toHaveText(['coffee', 'café', 'dog', 'chien']);
  await page.getByRole('switch', { name: 'Mend garbled letters' }).click();
  await expect(cells(page)).toHaveText(['coffee', 'cafÃ©', 'dog', 'chien']);
});

test('pasted words are offered pictures, which a search changes, and one section is taken', async ({
  page,
}) => {
  await typeWords(page, 'Week 1\ncow\npig\nsheep\nWeek 2\nrhythm\nnecessary');
  await page.getByLabel('Section').selectOption({ label: 'Week 1 · 3 words' });
  await expect(page.getByRole('switch', { name: 'Add pictures' })).toBeChecked();
  await button(page, 'Picture for pig').click();
  expect(await page.getByLabel('Search the pictures').inputValue()).toBe('pig');
  await page.getByLabel('Search the pictures').fill('boar');
  await button(page, 'boar').click();
  await button(page, 'Save set').click();
  await expect(page.getByRole('heading', { name: 'Week 1' })).toBeVisible();
  const pictures = page.getByRole('table').getByRole('img');
  await expect(pictures).toHaveCount(3);
  for (const [index, name] of ['Cow', '🐗', 'Sheep'].entries()) {
    await expect(pictures.nth(index)).toHaveAccessibleName(name);
  }
  await link(page, 'Look through').click();
  await expect(page.getByRole('figure')).toHaveText('cow');
  await page.keyboard.press('ArrowRight');
  await button(page, 'Next').click();
  await expect(page.getByRole('figure')).toHaveText('sheep');
  await button(page, 'Done').click();
  await button(page, 'Share').waitFor();
});

test('a set is edited, renamed, deleted and brought back, and outlives a refused drop', async ({
  page,
}) => {
  await addList(page, WOODLAND);
  await page.goto(`${page.url().replace('#/sets', '#/words')}/edit`);
  await page.getByLabel('Name').fill('Forest');
  await button(page, 'More for badger').click();
  await button(page, 'Remove').click();
  await expect(page.getByLabel('Hint 2')).toHaveValue('rolls into a ball');
  await page.getByLabel('Hint 4').press('Enter');
  await expect(page.getByLabel('Hint 5')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type('red fox');
  await expect(page.getByRole('textbox', { name: 'Word 7', exact: true })).toBeEmpty();
  await button(page, 'Done').click();
  await button(page, 'Delete').click();
  await button(page, 'Undo').waitFor();
  await expect(link(page, /Forest/)).toHaveCount(0);
  await button(page, 'Undo').click();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['%PDF-1.7'], 'words.csv'));
    return transfer;
  });
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('This is a PDF file');
  await saved(page);
  await page.reload();
  await link(page, /Forest/).click();
  await expect(cells(page).nth(10)).toHaveText('red fox');
  await expect(page.getByText('badger')).toHaveCount(0);
});

test('markup and formulas stay text, through export and import', async ({ page }) => {
  const texts = ['<b>x</b>', '=1+1', '=SUM(A1)', 'a & "b"'];
  await addList(page, `${texts[0]}\t${texts[1]}\n${texts[2]}\t${texts[3]}`);
  await expect(cells(page)).toHaveText(texts);
  const files = [await download(page, 'Export CSV'), await download(page, 'Export KVTML')];
  expect(files[0].toString()).toContain(`"'=1+1"`);
  await link(page, 'All sets').click();
  for (const file of files) {
    await choose(page, 'again', file);
    await expect(cells(page)).toHaveText(texts);
    await button(page, 'Start again').click();
  }
});

test('100,000 entries are previewed a few rows at a time, and shared as a file @long', async ({
  page,
}) => {
  await page.goto('#/sets');
  await choose(
    page,
    'big.csv',
    Array.from({ length: 100_000 }, (_, at) => `w${at},h${at}`).join('\n'),
  );
  const table = page.getByRole('table', { name: '100,000 words' });
  await table.getByRole('rowgroup').press('End', { timeout: 60_000 });
  await expect(table.getByText('w99999')).toBeInViewport();
  expect(await table.getByRole('row').count()).toBeLessThan(50);
  await button(page, 'Save set').click();
  await button(page, 'Share').click();
  await expect(page.getByText('too long for a link')).toBeVisible();
  await expect(button(page, 'Save the file')).toBeVisible();
});

test('a list too long for a QR code says so, and keeps its link @long', async ({ page }) => {
  // On one line, since the browser is slow to type 900 line ends.
  await addList(
    page,
    Array.from({ length: 900 }, (_, at) => `w${(at ** 4).toString(36)}`).join(', '),
  );
  await button(page, 'Share').click();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(button(page, 'Copy link')).toBeVisible();
});

test('only the cards are printed', async ({ page }) => {
  await addList(page, 'tame - not wild\nshy - timid\nbold');
  await button(page, 'Print cards').click();
  await expect(button(page, 'Print')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('listitem')).toHaveText([
    'tame',
    'not wild',
    'shy',
    'timid',
    'bold',
    'bold',
  ]);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('typed words wait for someone who leaves the page, and a cut-off link is named', async ({
  page,
}) => {
  await typeWords(page, 'otter');
  await page.goto(
    `#/list/${codeOf({ format: 1, title: 'Pets', language: 'en', words: [['cat']] }).slice(0, 30)}`,
  );
  await expect(page.getByRole('alert')).toContainText('cut off or damaged');
  await page.goBack();
  await expect(page.getByLabel('Type or paste words')).toHaveValue('otter');
});

test('a link that is sent again updates the pupil’s set, which keeps its marks', async ({
  page,
  browser,
}) => {
  const pupil = await browser.newPage();
  async function send() {
    await button(page, 'Share').click();
    await page.getByLabel('Opens in').selectOption('Hangman');
    await pupil.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    await page.goBack();
  }
  await addList(page, 'tab - on a page\nbat - it flies');
  await send();
  await playWord(pupil, 'tab');
  await button(page, 'Edit').click();
  await page.getByLabel('Hint 1').fill('a small flap');
  await button(page, 'Done').click();
  await send();
  await expect(announced(pupil)).toContainText('0 added, 1 changed.');
  await pupil.goto('#/sets');
  await link(pupil, /My words/).click();
  await expect(link(pupil, 'Hangman 1 of 2')).toBeVisible();
  await expect(pupil.getByText('a small flap')).toBeVisible();
  await pupil.close();
});
