import { card, EIGHT_CARDS, findEveryPair, matchPhoto, turns } from './support/pairs.ts';
import { announced, button, expect, openSave, test, turnOn } from './support/test.ts';

test('gentle games are played by keyboard and by ear, and step up', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await page.goto('#/pairs');
  const faceDown = page.getByRole('button', { name: /face down/ });
  for (let game = 0; game < 2; game++) {
    await expect(faceDown).toHaveCount(4);
    await page.keyboard.press('.');
    await expect(announced(page)).toHaveText('2 pairs to find. Face down: 1, 2, 3, 4.');
    await findEveryPair(page, 4);
    await expect(button(page, 'Play again')).toBeEnabled();
    await button(page, 'Play again').press('Enter');
  }
  await expect(faceDown).toHaveCount(6);
  await page.keyboard.press('ArrowRight');
  await expect(
    page.getByRole('button', { name: /^Card/ }).and(page.locator(':focus')),
  ).toBeVisible();
});

test('nothing is taken back or moves on by itself, and a quiet prompt comes', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await openSave(page, 'pairs', { cards: EIGHT_CARDS }, [...turns('0-3'), 'pick 2']);
  await page.clock.install();
  await card(page, 2).press('Enter');
  await expect(announced(page)).toHaveText('That card is already face up.');
  await expect(button(page, /Magic|Hint|Menu/)).toHaveCount(0);
  await card(page, 0).press('Enter');
  await expect(announced(page)).toContainText('Not a pair.');
  await page.clock.runFor(60_000);
  await expect(announced(page)).toHaveText('Press Continue when you are ready.');
  await button(page, 'Continue').press('Enter');
  await expect(announced(page)).toHaveText('4 pairs to find. Turn over a card.');
  await page.clock.runFor(13_000);
  await expect(announced(page)).toHaveText('You could try card 3, which is glowing.');
});

test('the warm-up is face up, and a matched photo fills the screen until Continue', async ({
  page,
}) => {
  await turnOn(page, 'Gentle mode');
  await matchPhoto(page);
  const photo = page.getByRole('dialog', { name: 'A pair!' });
  await expect(photo).toContainText(/Gran.*She kept hens\./);
  expect(await photo.boundingBox()).toMatchObject(page.viewportSize());
  expect((await photo.locator('img').boundingBox()).height).toBeGreaterThan(480);
  await page.keyboard.press('Enter');
  await expect(button(page, /Gran, matched$/)).toHaveCount(2);
  await expect(button(page, /Uncle Tom$/)).toHaveCount(2);
});
