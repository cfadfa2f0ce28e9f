import { card, EIGHT_CARDS, playTurns, turns } from './support/pairs.ts';
import { addPlayer, choosePlayer } from './support/players.ts';
import {
  announced,
  button,
  chooseFromMenu,
  expect,
  figure,
  openSave,
  PHONE,
  saved,
  test,
} from './support/test.ts';

const open = (page, moves = [], players?) =>
  openSave(page, 'pairs', { cards: EIGHT_CARDS, players }, moves);
const note = (page) => page.locator('.pairs-note');
const expectDown = (page, position) =>
  expect(card(page, position)).toHaveAccessibleName(/face down/);

async function stopTime(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test('a game counts mistakes on Continue, is won, keeps its best and deals again', async ({
  page,
}) => {
  await open(page);
  const counts = [0, 2, 2, 2, 3, 3, 3, 3];
  for (const [index, turn] of '0-3 0-3 1-0 2-5 4-2 3-2 6-7 5-4'.split(' ').entries()) {
    for (const position of turn.split('-')) {
      await expect(button(page, 'Continue')).toBeDisabled();
      await card(page, Number(position)).click();
    }
    await expect(figure(page, 'Mistakes')).toHaveText(String(counts[index - 1] ?? 0));
    await button(page, 'Continue').click();
    await expect(figure(page, 'Mistakes')).toHaveText(String(counts[index]));
  }
  await expect(page.getByRole('heading', { name: 'Every pair found!' })).toBeVisible();
  await expect(page.getByRole('img', { name: '2 stars of 3' })).toBeVisible();
  await button(page, 'Continue').click();
  await expect(figure(page, 'Mistakes')).toHaveText('0');
  await expect(page.getByRole('button', { name: /face down/ })).toHaveCount(8);
  await chooseFromMenu(page, 'Best results');
  await expect(page.getByRole('dialog')).toContainText(/4 pairs\s*3 mistakes/);
});

test('a double-click is one pick, magic and Take Back ask first, and there is one a turn', async ({
  page,
}) => {
  await stopTime(page);
  await open(page);
  await card(page, 4).click({ modifiers: ['ControlOrMeta'] });
  await button(page, 'Keep trying').press('Enter');
  await expectDown(page, 4);
  await card(page, 0).dblclick();
  await expect(card(page, 0)).toHaveAccessibleName('Card 1, Fox');
  await page.clock.runFor(700);
  await card(page, 0).click();
  await button(page, 'Help me').press('Enter');
  await expectDown(page, 0);
  await page.clock.runFor(700);
  await card(page, 2).click();
  await page.clock.runFor(700);
  await card(page, 2).click();
  await expect(note(page)).toHaveText('There is only one Take Back a turn.');
  await expect(card(page, 2)).toHaveAccessibleName('Card 3, Frog');
  expect(await page.getByRole('main').innerHTML()).not.toMatch(/fox|lion|owl/i);
});

test('Ctrl-click makes a Magic Match, but never with a card that has been seen', async ({
  page,
}) => {
  await open(page, turns('2-4'));
  await card(page, 0).click({ modifiers: ['ControlOrMeta'] });
  await card(page, 2).click();
  await expect(note(page)).toHaveText('That card has been seen, so magic cannot change it.');
  await expectDown(page, 2);
  await card(page, 7).click();
  await expect(card(page, 7)).toHaveAccessibleName('Card 8, Fox');
});

test('the keyboard follows a hint to the end, and the game sets no record', async ({ page }) => {
  // Wide enough for rows of four.
  await page.setViewportSize({ width: 1400, height: 600 });
  await open(page);
  await playTurns(page, '4-5 6-7 0-2 1-3');
  await page.keyboard.press('h');
  await button(page, 'Help me').press('Enter');
  await expect(announced(page)).toHaveText('You have seen this pair: cards 1 and 2.');
  await expect(card(page, 1)).toHaveAccessibleName(/hinted/);
  await card(page, 0).focus();
  const keys = 'Enter ArrowRight Space c ArrowRight Enter ArrowRight Enter c';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await expect(page.getByText('Played with help, so it sets no record.')).toBeVisible();
  await expect(figure(page, 'Best')).toHaveCount(0);
});

test('Continue comes by itself, after time to see both cards', async ({ page }) => {
  await stopTime(page);
  await open(page, ['pick 0']);
  await chooseFromMenu(page, 'Continue by itself');
  await card(page, 2).click();
  await expect(button(page, 'Continue')).toBeEnabled();
  await page.clock.runFor(1900);
  await expect(figure(page, 'Turns')).toHaveText('0');
  await page.clock.runFor(200);
  await expectDown(page, 2);
});

test('the computer plays its own turns, and keeps them while it matches', async ({ page }) => {
  await stopTime(page);
  await open(page, turns('0-2 4-6 1-3'), [{ name: 'Ada' }, { computer: 'perfect' }]);
  await card(page, 7).click();
  await expectDown(page, 7);
  const won = page.getByRole('heading', { name: 'Computer wins!' });
  for (let step = 0; step < 40 && !(await won.isVisible()); step++) await page.clock.runFor(1200);
  await expect(won).toBeVisible();
  await expect(page.getByRole('region', { name: 'Computer wins!' })).toContainText(/Mistakes\s*0/);
});

test('the welcome shows who is seated, and only they get a result', async ({ page }) => {
  for (const name of ['Bo', 'Cy', 'Ada']) await addPlayer(page, name);
  await page.goto('#/pairs');
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await expect(page.getByLabel('Who is player 1?').locator(':checked')).toHaveText('Ada');
  await page.getByLabel('Who is player 1?').selectOption({ label: 'Cy' });
  await page.getByLabel('Who is player 2?').selectOption({ label: 'Bo' });
  await button(page, 'Cards and players').click();
  await page.getByRole('slider', { name: 'Size' }).fill('2');
  await page.getByRole('switch', { name: 'Face up' }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).press('Enter');
  /** The places of the two pairs. */
  async function pairsOnBoard() {
    await expect(figure(page, 'Cy')).toHaveText('0');
    const cards = button(page, /^Card \d/);
    const names = await cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.slice(8)));
    return [...new Set(names)].map((name) => `${names.indexOf(name)}-${names.lastIndexOf(name)}`);
  }
  for (const isFirst of [true, false]) {
    await playTurns(page, (await pairsOnBoard()).join(' '));
    await expect(page.getByRole('heading', { name: 'Cy wins!' })).toBeVisible();
    if (isFirst) await page.locator('.ending').getByRole('button', { name: 'Continue' }).click();
  }
  await saved(page);
  await page.goto('#/progress');
  await expect(page.getByText('Your progress starts with one game')).toBeVisible();
  await choosePlayer(page, 'Bo');
  await page.goto('#/progress');
  await expect(page.getByRole('region', { name: 'Pairs' })).toContainText(/Played\s*2\s*Wins\s*0/);
});

test('a draw with the computer is a draw, and its turns are not the player’s', async ({ page }) => {
  await open(page, turns('0-1 2-3 4-6 4-5 6-7').slice(0, -1), [{}, { computer: 'perfect' }]);
  await expect(announced(page)).toContainText('It’s a draw!');
  await saved(page);
  await page.goto('#/progress');
  await expect(page.getByRole('region', { name: 'Pairs' })).toContainText(/Played\s*1\s*Wins\s*0/);
  await page.getByRole('link', { name: /Draw/ }).click();
  await expect(page.getByText('Only your own moves are judged.').first()).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'Turn 5 of 5' })).toContainText(
    'The computer’s turn.',
  );
});

test('the daily deal opens on its board, and survives a reload', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-31T12:00');
  await page.goto('#/daily/pairs/2027-01-31');
  await card(page, 19).click();
  await saved(page);
  await page.reload();
  await expect(page.getByRole('button', { name: /face down/ })).toHaveCount(19);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a trembling tap is one pick, and the Magic button protects the next', async ({ page }) => {
    await stopTime(page);
    await open(page);
    for (let tap = 0; tap < 4; tap++) {
      await card(page, 0).tap();
      await page.clock.runFor(400);
      await expect(card(page, 0)).toHaveAccessibleName('Card 1, Fox');
    }
    await button(page, 'Magic').tap();
    // By key, since a tap's shield would lie over the card that comes next.
    await button(page, 'Help me').press('Enter');
    await card(page, 5).tap();
    await expect(note(page)).toHaveText('A pair: Fox!');
  });

  test('18 pairs for four players fit a phone either way up @long', async ({ page }) => {
    await page.goto('#/pairs');
    await button(page, 'Cards and players').tap();
    await expect(page.getByRole('dialog').getByRole('radio', { name: 'Perfect' })).toBeInViewport();
    await page.getByRole('slider', { name: 'Size' }).fill('18');
    await page.getByRole('radio', { name: 'Sum and answer' }).check();
    await page.getByRole('dialog').getByRole('radio', { name: '4', exact: true }).check();
    await page.getByRole('textbox', { name: 'Player 2' }).fill('Bo');
    await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).tap();
    for (const [width, height] of [
      [320, 568],
      [780, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [card(page, 35), button(page, 'Continue'), figure(page, 'Bo')]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test('long text fits its card, and stays text', async ({ page }) => {
    const hint = 'How a green plant makes its food from sunlight, water and the air around it';
    const words = [
      { word: 'Donaudampfschifffahrtsgesellschaft', hint },
      { word: 'fox', hint: '<b>x</b>' },
    ];
    const cards = words.flatMap(({ word, hint: face }) => [
      `text:${word}`,
      { face, pair: `text:${word}` },
    ]);
    await openSave(page, 'pairs', { cards }, turns('0-1 2-3'));
    for (const text of words.flatMap(Object.values)) {
      const face = page.locator('.card-face').getByText(text, { exact: true });
      const fits = (span) =>
        span.scrollWidth <= span.parentElement.offsetWidth &&
        span.offsetHeight <= span.parentElement.offsetHeight;
      await expect.poll(() => face.evaluate(fits)).toBe(true);
    }
  });
});
