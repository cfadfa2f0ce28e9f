import type { Page } from '@playwright/test';
import { button, expect, figure } from './test.ts';

export const CLASSIC = { layout: 'ABBC/ABBC/DEEF/DGHF/I..J' };

export const board = (page: Page) => page.getByRole('group', { name: 'Board' });

export const expectMoves = (page: Page, count: number) =>
  expect(figure(page, 'Moves')).toHaveText(String(count));

/** Every block's name, which tells the whole position. */
export const blocks = (page: Page) =>
  board(page)
    .getByRole('button')
    .evaluateAll((all) => all.map((one) => one.ariaLabel).sort());

/** Finds a block, and gives a function from a shift in cells to a point on the screen. */
export async function grip(page: Page, name: string) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  const cell = /^(Wide|Big)/.test(name) ? width / 2 : width;
  return (across: number, down: number): [number, number] => [
    x + width / 2 + across * cell,
    y + height / 2 + down * cell,
  ];
}

/** Drags a block with the mouse through shifts measured in cells. */
export async function drag(page: Page, name: string, ...shifts: [number, number][]) {
  const at = await grip(page, name);
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  for (const shift of shifts) await page.mouse.move(...at(...shift), { steps: 3 });
  await page.mouse.up();
}

export async function fromSettings(page: Page, name: string) {
  await button(page, 'Settings').click();
  await button(page, name).click();
}
