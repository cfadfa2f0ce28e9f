import * as v from 'valibot';
import { until } from '../scripts/relays/devices.ts';
import { twoSwitches } from './support/devices.ts';
import { card } from './support/pairs.ts';
import { announced, button, expect, saved, test, turnOn } from './support/test.ts';
import { guestIn } from './support/together.ts';
import { link } from './support/words.ts';

/** Far more presses than any control is away. */
const MOST_TABS = 30;

async function tabTo(control) {
  const isFocused = () => control.evaluate((one) => one === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++)
    await control.page().keyboard.press('Tab');
  await expect(control).toBeFocused();
}

test('a room is made by keyboard, and a gentle player plays in it by switch', async ({ page }) => {
  const { keyboard } = page;
  await page.goto('#/together');
  await tabTo(button(page, 'Make a room'));
  await keyboard.press('Enter');
  await tabTo(page.getByLabel('Your name'));
  await keyboard.type('Ana\n');
  await expect(page.getByRole('heading', { name: 'Ana’s room' })).toBeVisible();
  const { room, deal } = await guestIn(page, 'Ben');

  await turnOn(page, 'Gentle mode');
  await saved(page);
  await page.reload();
  const press = await twoSwitches(page);
  // The relay's client sends on timers. This device's clock is an hour ahead of the guest's.
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.clock.resume();
  await press(link(page, 'Home'));
  await press(link(page, /Ana’s room/));
  await press(button(page, 'Hello!'));
  await until(() => room.read('reaction', v.unknown()).length === 1);
  await press(button(page, 'Pairs'));
  await expect(page.getByRole('dialog')).toContainText('this will be a gentle game');
  await press(button(page, 'Start'));
  await press(card(page, 1));
  await until(() => JSON.stringify(room.read('moves', v.unknown())).includes('pick 1'));

  deal('hangman', 'race', { word: 'ox', language: 'en', set: 'picture-words' });
  await expect(page.locator('.toast')).toContainText('Ben started Find the Word');
  await press(link(page, 'Back to the room'));
  await press(link(page, /Find the Word/));
  await press(button(page, 'O'));
  await expect(page.getByRole('progressbar', { name: 'Ana' })).toHaveJSProperty('position', 0.5);
  await expect(button(page, 'Play with sayings')).toHaveCount(0);

  // The guest did not deal it gently.
  for (const letter of 'ABCDEFGHIJ') await press(button(page, letter));
  await expect(page.locator('.ending h2')).toHaveText('The word was ox.');
  await expect(announced(page)).toHaveText('The word was ox.');
});
