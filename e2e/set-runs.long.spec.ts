import { card } from './support/pairs.ts';
import {
  button,
  chooseFromMenu,
  codeOf,
  expect,
  PHONE,
  saved,
  test,
  turnOn,
} from './support/test.ts';
import { addList, link, playWord } from './support/words.ts';

const banner = (page) => page.locator('.run-banner');
const linkTo = (words: string[], game?: string) =>
  `#/list/${codeOf({ format: 1, game, title: 'Pets', language: 'en', words: words.map((word) => [word]) })}`;

test('a pasted list reaches a pupil’s own device, and waits on their home page', async ({
  page,
  browser,
}) => {
  await addList(page, 'cat - it purrs\ndog - it barks');
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expect(page.getByRole('note')).toContainText('--host');
  await page.getByLabel('Opens in').selectOption('Pairs');
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const device = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const pupil = await device.newPage();
  await pupil.goto(address);
  await expect(pupil.getByRole('button', { name: /^Card \d, face down/ })).toHaveCount(4);
  await link(pupil, 'Home').click();
  await link(pupil, /My words 2 words/).click();
  await expect(pupil.getByRole('table').getByRole('img')).toHaveCount(2);
  await device.close();
});

test('a run outlives the link, an edit, another game and a skip, and its misses come back', async ({
  page,
}) => {
  const address = linkTo(['cat', 'act']);
  await page.clock.setFixedTime('2027-01-04T10:00');
  await page.goto(address);
  await playWord(page, 'cat');
  await expect(banner(page)).toHaveText('1 of 2');
  await button(page, 'Next').click();
  await expect(page.locator('.ending')).toHaveCount(0);
  await page.keyboard.press('z');

  await page.goto('#/hangman');
  await page.getByRole('img', { name: /^The word: / }).waitFor();
  await page.goto('#/');
  await link(page, /Pets/).click();
  await button(page, 'Edit').click();
  await page.getByLabel('Hint 1').fill('a pet');
  await saved(page);
  await page.goto(address);
  await page.reload();
  await expect(banner(page)).toHaveText('1 of 2');
  await button(page, 'New').click();
  await page.getByRole('dialog').getByRole('button').last().click();
  await expect(page.getByText('1 of 2 right first time')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([/Tried: Z\s*Skipped/, /Right first time/]);
  await page.context().grantPermissions(['clipboard-write']);
  await button(page, 'Copy').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Pets\n\w+: Skipped \(Tried: Z\)\n\w+: Right first time$/,
  );

  await page.clock.setFixedTime('2027-01-05T10:00');
  await page.goto('#/');
  await link(page, /Pets 1 to try again/).click();
  await link(page, /Hangman 1 to try again/).click();
  await playWord(page, 'cat');
  await button(page, 'Summary').click();
  await expect(page.getByText('1 of 2 right first time')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Skipped' })).toContainText(
    'Right later',
  );
  await expect(page.getByText('will come back')).toBeHidden();
  await button(page, 'Start again').click();
  await expect(banner(page)).toHaveText('0 of 2');
});

test('gentle Pairs goes through every item, and ends with no marks', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await page.goto(linkTo(['ant', 'bee', 'cat', 'dog', 'eel'], 'pairs'));
  await button(page, 'Another game').waitFor();
  const seen = new Set();
  while (!(await button(page, 'Start again').isVisible())) {
    for (const word of await clearTable(page)) seen.add(word);
    await page.locator('.ending .button-primary').press('Enter');
    await page.locator('.frame:not(:has(.ending)), .run-result').waitFor();
  }
  expect([...seen].sort()).toEqual(['ant', 'bee', 'cat', 'dog', 'eel']);
  await expect(page.getByRole('main')).not.toContainText('first time');
});

/** Finds every pair by turning the cards over in order. Gives the words on them. */
async function clearTable(page) {
  const count = await page.getByRole('button', { name: /^Card \d+,/ }).count();
  const faces = [];
  async function turn(...positions) {
    for (const position of positions) {
      await card(page, position).press('Enter');
      await expect(card(page, position)).not.toHaveAccessibleName(/face down/);
      faces[position] = (await card(page, position).getAttribute('aria-label')).split(', ')[1];
    }
    await page.keyboard.press('c');
  }
  for (let first = 0; first < count; first += 2) await turn(first, first + 1);
  for (const [first, face] of faces.entries()) {
    const second = faces.lastIndexOf(face);
    if (second > first && second !== (first | 1)) await turn(first, second);
  }
  return faces;
}

test('a run waits on the home page, and deleting its set leaves the game', async ({ page }) => {
  await addList(page, 'tame, wild');
  const setPage = page.url();
  await page.goto('#/pairs');
  await button(page, 'Cards and players').click();
  await button(page, 'Words and photos').click();
  await button(page, /^My words/).click();
  await expect(page.getByRole('radio', { name: 'My words' })).toBeChecked();
  await page.getByRole('dialog').locator('.button-primary').click();
  await expect(banner(page)).toHaveText('0 of 2');
  await page.goto('#/');
  await link(page, 'My words Pairs').click();
  await banner(page).waitFor();
  const runPage = page.url();

  await page.goto(setPage);
  await link(page, 'Hangman').click();
  await banner(page).waitFor();
  await page.goto('#/');
  await expect(link(page, 'My words')).toHaveText([/Hangman/]);

  await page.goto(setPage);
  await expect(page.getByRole('switch', { name: 'On the home page' })).toBeChecked();
  await button(page, 'Delete').click();
  await button(page, 'Undo').waitFor();
  await page.goto(setPage);
  await expect(page.getByRole('alert')).toContainText('This set is not here');
  await page.goto(runPage);
  await card(page, 0).click();
  await expect(card(page, 0)).toHaveAccessibleName(/tame|wild/);
});

test('Hangman’s Open… previews a file and plays it', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('#/hangman');
  const choosing = page.waitForEvent('filechooser');
  await chooseFromMenu(page, 'Game', 'Open…');
  await (await choosing).setFiles('src/content/lists/fixtures/kvtml-1.txt');
  await expect(page.getByRole('cell', { name: 'Löffel' })).toBeVisible();
  await button(page, 'Save and play').click();
  await expect(banner(page)).toHaveText('0 of 3');
});
