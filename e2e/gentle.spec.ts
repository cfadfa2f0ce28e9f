import { noteSpeech } from './support/devices.ts';
import { changeLanguage } from './support/languages.ts';
import { makeDeck } from './support/photos.ts';
import { announced, button, expect, openSave, saved, test, turnOn } from './support/test.ts';

const FREE = [0, 0, 0];
const ONE_MOVE = { board: [[32, 32, 0], FREE, FREE], seed: 1, goal: 64, gentle: true };

async function winEasily(page) {
  await openSave(page, '2048', ONE_MOVE);
  await button(page, 'Left').click();
  await expect(button(page, 'Play again')).toBeVisible();
}

test('the level steps up after two easy games, unless a carer has pinned it', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  for (let game = 0; game < 2; game++) {
    await openSave(page, '2048', { ...ONE_MOVE, seed: game });
    await page.keyboard.press('ArrowLeft');
    await expect(button(page, 'Play again')).toBeVisible();
  }
  await button(page, 'Play again').press('Enter');
  await expect(page.getByText('Make 128.')).toBeVisible();
  await expect(button(page, 'Menu')).toBeHidden();

  await page.goto('#/settings');
  await page.getByLabel('Level in 2048').selectOption({ label: 'Stay on level 1 of 5' });
  await winEasily(page);
  await button(page, 'Play again').press('Enter');
  await expect(page.getByText('Make 64.')).toBeVisible();
});

test('a pinned level reaches the game on the table, and a carer can always deal again', async ({
  page,
}) => {
  await turnOn(page, 'Gentle mode');
  await page.goto('#/2048');
  await expect(page.getByText('Make 64.')).toBeVisible();
  await page.goto('#/settings');
  await page.getByLabel('Level in 2048').selectOption({ label: 'Stay on level 3 of 5' });
  await page.goto('#/2048');
  await expect(page.getByText('Make 256.')).toBeVisible();
  await openSave(page, '2048', { ...ONE_MOVE, goal: 2048 }, ['right']);
  await button(page, 'Another game').click();
  await button(page, 'Start again').click();
  await expect(page.getByText('Make 256.')).toBeVisible();
});

test('a repeated tap is ignored, and a quiet prompt comes after a while', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await openSave(page, '2048', { ...ONE_MOVE, board: [[8, 8, 16], FREE, FREE] });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Left').dblclick();
  await page.clock.runFor(100);
  await expect(page.getByRole('cell', { name: '16' })).toHaveCount(2);
  await page.clock.runFor(13_000);
  await expect(announced(page)).toHaveText('You could try “Left”.');
});

test('gentle mode keeps the ordinary game for later', async ({ page }) => {
  await openSave(page, '2048', { board: [[512, 0, 0], FREE, FREE], seed: 1 }, ['right']);
  await turnOn(page, 'Gentle mode');
  await winEasily(page);
  await page.goto('#/settings');
  await page.getByRole('switch', { name: 'Gentle mode' }).press('Space');
  await page.goto('#/2048');
  await expect(page.getByRole('cell', { name: '512' })).toBeVisible();
});

test('time spent looking through photos is on the player’s page, but not a long absence @long', async ({
  page,
}) => {
  await page.clock.install({ time: '2027-01-05T12:00' });
  await turnOn(page, 'Gentle mode');
  await makeDeck(page, ['Rex', 'Grandpa']);
  await page.goto('#/');
  await page.getByRole('link', { name: /2 photos/ }).click();
  await page.getByRole('link', { name: 'Look through' }).click();
  await button(page, 'Next').waitFor();
  await page.clock.fastForward('10:00');
  await button(page, 'Next').click();
  await page.clock.fastForward('02:00:00');
  await page.goto('#/progress');
  await expect(page.locator('.activity-day li')).toHaveText(/^Look through2[56] min/);
});

test('an unfinished game has its time on each day, through a reload, but not if untouched @long', async ({
  page,
}) => {
  await page.clock.install({ time: '2027-01-05T20:00' });
  await turnOn(page, 'Gentle mode');
  await page.goto('#/klotski');
  await page.locator('.frame').waitFor();
  for (const pause of ['14:00:00', '05:00']) {
    await page.keyboard.press('Shift');
    await page.clock.fastForward(pause);
  }
  await page.keyboard.press('Shift');
  await saved(page);
  await page.reload();
  await page.locator('.frame').waitFor();
  await page.clock.fastForward('10:00');
  await page.goto('#/progress');
  await expect(page.locator('.activity-day')).toHaveText([
    /^Wednesday,? 6 January [56] mins?Klotski[56] min/,
    /^Tuesday,? 5 January 1[56] mins?Klotski1[56] min/,
  ]);
});

test('a carer chooses the games, and guards the settings', async ({ page }) => {
  await turnOn(page, 'Guard the settings');
  await page.getByRole('switch', { name: 'Klotski' }).uncheck();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('heading', { name: '2048' })).toBeVisible();
  await expect(page.getByRole('link', { name: /Klotski/ })).toHaveCount(0);

  await page.getByRole('link', { name: 'Settings' }).click();
  const code = async () =>
    (await page.getByRole('main').getByRole('status').textContent()).match(/\d/g);
  await button(page, (await code())[0]).click();
  await expect(announced(page)).toContainText('Not quite');
  await expect(page.getByRole('switch')).toHaveCount(0);
  for (const digit of (await code()).reverse()) await button(page, digit).click();
  for (const name of ['Pairs', 'Memoria', '2048', 'Hangman'])
    await page.getByRole('switch', { name, exact: true }).uncheck();
  await expect(page.getByText('Turn on at least one game')).toBeVisible();
});

test('a child who cannot read hears the instruction, and earns a star', async ({ page }) => {
  await page.addInitScript(noteSpeech);
  await turnOn(page, 'Gentle mode', 'Read aloud', 'A star for every finished game');
  await openSave(page, '2048', ONE_MOVE);
  await expect
    .poll(() => page.evaluate(() => window.spoken.join()))
    .toMatch(/Press an arrow.*Make 64/);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('img', { name: '1 star' })).toBeVisible();
});

test('2048 promises no cat and has a cross of arrows, and the guard reads one way in Arabic', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await turnOn(page, 'Gentle mode', 'Guard the settings');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: '2048 Slide and join the numbers' }).click();
  await changeLanguage(page, 'de');
  const [up, left, right, down] = await Promise.all(
    ['Hoch', 'Links', 'Rechts', 'Runter'].map((name) => button(page, name).boundingBox()),
  );
  expect([down.x, right.y]).toEqual([up.x, left.y]);
  expect([left.x < up.x, up.x < right.x, up.y < left.y, left.y < down.y]).not.toContain(false);
  expect([right.x + right.width <= 320, down.y + down.height <= 568]).toEqual([true, true]);

  await changeLanguage(page, 'ar');
  await page.goto('#/settings');
  const digits = page.locator('.guard-code span');
  await expect(digits).toHaveCount(3);
  // They are asked for by size, so the direction of reading plays no part.
  for (const digit of (await digits.allTextContents()).sort().reverse())
    await button(page, digit.trim()).press('Enter');
  await expect(page.getByRole('switch').first()).toBeVisible();
});
