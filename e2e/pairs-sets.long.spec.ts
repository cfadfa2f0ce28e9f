import { card, turns } from './support/pairs.ts';
import { button, codeOf, expect, openSave, test } from './support/test.ts';

const WORDS = [
  ['fox', 'has a bushy tail'],
  ['otter', 'swims on its back'],
];

test('a shared list opens straight on its board, as word against hint', async ({ page }) => {
  const words = WORDS;
  await page.goto(
    `#/list/${codeOf({ format: 1, game: 'pairs', title: 'Wild', language: 'en', words })}`,
  );
  await expect(page.getByRole('button', { name: /face down/ })).toHaveCount(4);
  await button(page, 'Magic').click();
  await button(page, 'Help me').click();
  await card(page, 0).click();
  await card(page, 1).click();
  await button(page, 'Continue').click();
  await card(page, 2).click();
  await card(page, 3).click();
  await expect(page.locator('.card-text')).toHaveCount(4);
  const faces = await page.locator('.card-text').allTextContents();
  const byPair = [faces.slice(0, 2).sort(), faces.slice(2).sort()];
  expect(byPair.sort()).toEqual(WORDS);
});

test('a short word does not dwarf a long one, and a single letter stays large', async ({
  page,
}) => {
  const cards = ['ox', 'butterfly', 'A'].flatMap((text) => [`text:${text}`, `text:${text}`]);
  await openSave(page, 'pairs', { cards }, [...turns('0-1 2-3'), 'pick 4']);
  const [short, , long, , letter] = await page
    .locator('.card-text > span')
    .evaluateAll((words) => words.map((word) => parseFloat(getComputedStyle(word).fontSize)));
  expect(short / long).toBeLessThan(1.25);
  expect(letter / short).toBeGreaterThan(2);
});

test('a long word shrinks rather than break', async ({ page }) => {
  const cards = ['Schmetterlingsflügel', 'b'].flatMap((text) => [text, text]);
  await openSave(page, 'pairs', { cards }, ['pick 0']);
  const lines = (word) => {
    const range = new Range();
    range.selectNodeContents(word);
    return word.offsetWidth <= word.parentElement.offsetWidth && range.getClientRects().length;
  };
  await expect.poll(() => page.locator('.card-text > span').evaluate(lines)).toBe(1);
});

test('words typed into the chooser are matched by ear, and the sound does not spell its word', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.heard = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ name: 'Test', lang: 'en-GB', localService: true }];
    speechSynthesis.speak = ({ text }) => heard.push(text);
  });
  await page.goto('#/pairs');
  await button(page, 'Cards and players').click();
  await button(page, 'Words and photos').click();
  await button(page, 'Add your words').press('Enter');
  await page.getByRole('textbox', { name: 'Type or paste words' }).fill('because\nfriend');
  await button(page, 'Save and play').click();
  await page.getByLabel('A pair is').selectOption({ label: 'Word + Voice' });
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).press('Enter');
  await expect(page.getByText('0 of 2')).toBeVisible();
  const spoken = button(page, /Spoken word$/);
  for (let at = 0; at < 3 && (await spoken.count()) === 0; at++) {
    if (at === 2) await page.keyboard.press('c');
    await card(page, at).press('Enter');
    await expect(card(page, at)).not.toHaveAccessibleName(/face down/);
  }
  await expect(spoken).toHaveText('');
  await button(page, 'Listen').click();
  const [first, again] = await page.evaluate(() => window.heard);
  expect(first).toMatch(/^(because|friend)$/);
  expect(again).toBe(first);
});
