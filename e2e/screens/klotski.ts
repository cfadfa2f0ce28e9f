import { CLASSIC } from '../support/klotski.ts';
import type { Screens } from '../support/screens.ts';
import { button, openSave, turnOn } from '../support/test.ts';

export const screens: Screens = {
  async 'klotski-menu'(page) {
    await page.goto('#/klotski');
    await page.getByText('Eighteen Steps').waitFor();
  },
  async 'klotski-hint'(page) {
    await openSave(page, 'klotski', CLASSIC);
    await button(page, 'Hint').click();
    await page.getByText(/^Slide this block/).waitFor();
  },
  async 'klotski-held'(page) {
    await openSave(page, 'klotski', CLASSIC);
    await button(page, 'Small block at b4').click();
  },
  async 'klotski-settings'(page) {
    await openSave(page, 'klotski', CLASSIC);
    await button(page, 'Menu').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Settings', exact: true }).click();
    await button(page, 'Save').waitFor();
  },
  async 'klotski-won'(page) {
    await openSave(page, 'klotski', { layout: 'ABCD/EBCF/GHHI/J.KK/J.KK', fewest: 1 }, ['K b4']);
    await button(page, 'Restart').waitFor();
  },
  async 'klotski-gentle'(page) {
    await turnOn(page, 'Gentle mode');
    await page.goto('#/klotski');
    await button(page, 'Hint').click();
    await button(page, 'Move it for me').waitFor();
  },
  async 'klotski-collection'(page) {
    await page.goto('#/klotski/collection');
    await page.getByText('Watertight').waitFor();
  },
  async 'klotski-editor'(page) {
    await page.goto('#/klotski/editor');
    for (const cell of ['a1', 'd1', 'b3', 'c4']) await button(page, `Free cell ${cell}`).click();
    await page.getByText(/^Can be solved/).waitFor();
  },
};
