import type { Screens } from '../support/screens.ts';
import { button, codeOf } from '../support/test.ts';

const setup = {
  board: [
    [512, 512, 8],
    [16, 32, 64],
    [8, 16, 32],
  ],
  seed: 1,
};

export const screens: Screens = {
  async 'daily-calendar'(page) {
    await page.goto('#/daily');
    await button(page, 'Previous month').waitFor();
  },
  async 'challenge-result'(page) {
    const meta = { name: 'Ana', millis: 95_000, result: { won: false, measure: 512 } };
    await page.goto(`#/challenge/${codeOf({ format: 1, game: '2048', setup, moves: [], meta })}`);
    await page.getByRole('table').waitFor();
    await page.keyboard.press('ArrowLeft');
    await page.getByRole('dialog').waitFor();
  },
};
