import type { Page } from '@playwright/test';
import { pointOf } from '../../src/games/klotski/grid.ts';
import { positionOf, type Puzzle } from '../../src/games/klotski/layout.ts';
import { after, routeOf } from '../../src/games/klotski/moves.ts';
import { pieceLettered, type Move } from '../../src/games/klotski/position.ts';
import { solve } from '../../src/games/klotski/solver/solve.ts';
import { button, chooseFromMenu, expect, figure } from './test.ts';

export const CLASSIC = { layout: 'ABBC/ABBC/DEEF/DGHF/I..J' };

/** Every sort of thing that a board can hold: a ring, an L, a T, walls and gates. */
export const CARVED = {
  layout: '#AABCCC/DAABC.C/DDE.CCC/FFF..##/.F....#/HH--..#',
  goal: 'A c5',
};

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

/** Drags a shortest solution of the board on the page, along each move's route. */
export async function dragSolution(page: Page, puzzle: Puzzle) {
  let position = positionOf(puzzle);
  for (const [index, move] of (solve(position) as Move[]).entries()) {
    const piece = pieceLettered(position, move.letter);
    const { x, y, width } = await board(page)
      .locator(`[data-letter="${move.letter}"]`)
      .boundingBox();
    const points = routeOf(position, piece, move.to).map((at): [number, number] => {
      const [to, from] = [pointOf(at + piece.shape.cells[0]), pointOf(piece.at)];
      const cell = width / piece.shape.width;
      return [x + (to.x - from.x + 0.5) * cell, y + (to.y - from.y + 0.5) * cell];
    });
    await page.mouse.move(...points[0]);
    await page.mouse.down();
    for (const point of points.slice(1)) await page.mouse.move(...point);
    await page.mouse.up();
    await expectMoves(page, index + 1);
    await board(page).evaluate((one) =>
      one.getAnimations({ subtree: true }).forEach((glide) => glide.finish()),
    );
    position = after(position, move);
  }
}

/** Presses a button that helps, and agrees to what that costs. */
export async function askForHelp(page: Page, name: string) {
  await (name === 'Solve all' ? chooseFromMenu(page, name) : button(page, name).click());
  await button(page, 'Help me').click();
}

/** Makes a level of the classic layout, and stays in the editor. */
export async function makeLevel(page: Page, name: string) {
  await page.goto('#/klotski/levels');
  await button(page, 'New level').click();
  await page.getByLabel('Level’s name').fill(name);
  await chooseFromMenu(page, 'Type a layout');
  await page.getByRole('dialog').getByRole('textbox').first().fill(CLASSIC.layout);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
