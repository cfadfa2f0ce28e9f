import { parlour } from './support/command.ts';
import { announced, button, expect, openSave, test } from './support/test.ts';

/** The model and the heuristic choose differently here. */
const board = [
  [256, 128, 64, 16],
  [0, 0, 8, 0],
  [8, 0, 0, 2],
  [4, 2, 0, 0],
];

test('once the model has come, the browser’s hint is the command’s move', async ({ page }) => {
  const setup = { board, seed: 1 };
  const save = JSON.stringify({ format: 1, game: '2048', setup, moves: [] });
  const [move] = JSON.parse(parlour(['autoplay', '-', '--moves', '1'], save).stdout).moves;
  const modelsHint = new RegExp(`best move: ${move}`, 'i');

  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route('**/models/*', (route) => held.then(() => route.continue()));
  await openSave(page, '2048', setup);
  await button(page, 'Hint').click();
  await expect(announced(page)).toContainText('best move');
  await expect(announced(page)).not.toContainText(modelsHint);

  await expect(page.getByRole('progressbar')).toBeVisible();
  arrive();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await button(page, 'Hint').click();
  await expect(announced(page)).toContainText(modelsHint);
});
