import {
  blocks,
  board,
  CLASSIC,
  drag,
  dragSolution,
  expectMoves,
  grip,
} from './support/klotski.ts';
import { announced, button, expect, figure, openSave, PHONE, test } from './support/test.ts';

test('level 1 is won by dragging, for three stars and a best in the collection', async ({
  page,
}) => {
  await page.goto('#/klotski');
  await button(page, 'Play').click();
  await dragSolution(page, { layout: 'ABBC/DBBE/FGHI/JKLM/N..O' });
  await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
  await expect(button(page, 'Big block at b4').locator('.klotski-face')).toHaveCSS('opacity', '0');
  await button(page, 'Main menu').click();
  await button(page, 'Collection').click();
  await expect(page.getByRole('listitem')).toHaveCount(23);
  await expect(button(page, /^Eighteen Steps/)).toContainText('Your best: 18');
});

test('the best on random levels is told as moves over the fewest', async ({ page }) => {
  await openSave(page, 'klotski', { layout: 'ABCD/EBCF/GHHI/J.KK/J.KK', fewest: 1, band: 'easy' });
  await drag(page, 'Big block at c4', [-1, 0]);
  await expect(figure(page, 'Your best')).toHaveText('+0');
});

test('a drag round a corner is one move; one that comes back, or is diagonal, is none', async ({
  page,
}) => {
  await openSave(page, 'klotski', CLASSIC);
  const start = await blocks(page);
  await drag(page, 'Small block at b4', [0, 1], [1, 1], [0, 1], [0, 0]);
  await drag(page, 'Big block at b1', [0, 2]);
  await drag(page, 'Small block at b4', [1, 1]);
  await expectMoves(page, 0);
  expect(await blocks(page)).toEqual(start);
  await drag(page, 'Small block at b4', [0, 1], [1, 1]);
  await expect(button(page, 'Small block at c5')).toBeVisible();
  await expectMoves(page, 1);
});

test('a block follows the mouse, and letting go beyond the window ends the move', async ({
  page,
}) => {
  await openSave(page, 'klotski', CLASSIC);
  const block = button(page, 'Small block at a5');
  const { x, y, width } = await block.boundingBox();
  const at = await grip(page, 'Small block at a5');
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  await page.mouse.move(...at(0.5, -0.2));
  await expect.poll(async () => (await block.boundingBox()).x).toBeCloseTo(x + width / 2, -0.5);
  expect((await block.boundingBox()).y).toBeCloseTo(y);
  await page.mouse.move(3000, 3000);
  await page.mouse.up();
  await expect(button(page, 'Small block at c5')).toBeVisible();
  await expectMoves(page, 1);
});

test('the keyboard picks a block up, slides it round a corner and counts one move', async ({
  page,
}) => {
  await openSave(page, 'klotski', CLASSIC);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowDown');
  await expect(button(page, 'Small block at b4')).toBeFocused();
  await press('Enter', 'ArrowDown', 'Escape', 'Enter', 'ArrowDown', 'ArrowUp', 'Enter');
  await expectMoves(page, 0);
  await press('Space', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Space');
  await expect(button(page, 'Small block at c5')).toBeFocused();
  await expect(announced(page)).toHaveText('Small block at b4 moved to c5. Move 1.');
  await press('u', 'u');
  await expectMoves(page, 0);
  await press('y');
  await expectMoves(page, 1);
  await press('.');
  await expect(announced(page)).toContainText('Free cells: b4, b5.');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a tap on a block and then on a place is one move', async ({ page }) => {
    await openSave(page, 'klotski', CLASSIC);
    await button(page, 'Big block at b1').tap();
    await expect(announced(page)).toHaveText('Big block at b1 cannot move.');
    await button(page, 'Small block at b4').tap();
    await expect(board(page).getByRole('button', { name: /^Move to/ })).toHaveCount(2);
    await button(page, 'Move to c5').tap();
    await expect(button(page, 'Small block at c5')).toHaveAttribute('aria-pressed', 'false');
    await expectMoves(page, 1);
  });

  test('a large board zooms, and an L is moved past the block in its crook', async ({ page }) => {
    const rows = ['AB', 'AA', '', '#', '-', ...Array(19).fill('#'.repeat(24))];
    const layout = rows.map((row) => row.padEnd(24, '.')).join('/');
    await openSave(page, 'klotski', { layout, goal: 'A w4' });
    await button(page, 'Zoom').tap();
    expect((await button(page, 'Small block at b1').boundingBox()).width).toBeGreaterThanOrEqual(
      44,
    );
    await button(page, 'Small block at b1').tap();
    await button(page, 'Move to c1').tap();
    await button(page, 'L block at a1 (covers a1, a2, b2) (goal w4)').tap({
      position: { x: 20, y: 20 },
    });
    await button(page, 'Move to w4').tap();
    await expect(page.getByRole('region', { name: 'The dragon is free!' })).toBeVisible();
  });

  for (const type of ['touchEnd', 'touchCancel']) {
    test(`a finger’s drag settles on ${type}`, async ({ page, context }) => {
      await openSave(page, 'klotski', CLASSIC);
      const at = await grip(page, 'Small block at c4');
      const screen = await context.newCDPSession(page);
      const touch = (type, ...points) =>
        screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map(([x, y]) => ({ x, y })),
        });
      await touch('touchStart', at(0, 0));
      await touch('touchMove', at(0, 0.6));
      await touch('touchMove', at(-0.8, 1));
      await touch(type);
      await expect(button(page, 'Small block at b5')).toBeVisible();
      await expectMoves(page, 1);
    });
  }
});

test('the game fits without scrolling, from a small phone to a desktop', async ({ page }) => {
  await openSave(page, 'klotski', CLASSIC);
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [780, 360],
    [820, 1100],
    [1280, 600],
  ]) {
    await page.setViewportSize({ width, height });
    const size = await page
      .locator('html')
      .evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    expect(size).toEqual([width, height]);
  }
});

test('the board can still be reached by Tab after a change to a level with fewer blocks', async ({
  page,
}) => {
  await openSave(page, 'klotski', { layout: 'ABBC/DBBE/FGHI/JKLM/N..O' });
  await button(page, 'Small block at d5').focus();
  await page.keyboard.press('l');
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await button(page, 'Play').click();
  await expect(page.getByText('Level 3')).toBeVisible();
  await button(page, 'Menu').press('Tab');
  await expect(button(page, 'Tall block at a1')).toBeFocused();
});
