import type { Page } from '@playwright/test';
import {
  game2048,
  hangmanGame,
  klotskiGame,
  memoriaGame,
  moments,
  openReview,
  pairsGame,
  remark,
} from './support/review.ts';
import {
  announced,
  button,
  expect,
  figure,
  codeOf,
  openSave,
  saved,
  test,
} from './support/test.ts';

/** Steps 0 and 2 are slips. The shortest way is two moves. */
const KLOTSKI = {
  game: 'klotski',
  setup: { layout: 'ABBC/ABBC/D..E/D..E/.G..' },
  moves: ['G c5', 'G d5', 'G b4', 'G a5', 'B b4'],
};

const slider = (page: Page) => page.getByRole('slider', { name: 'Place in the game' });
const charted = (page: Page, name: string) => page.getByRole('table', { name }).getByRole('cell');

/** Opens a Memoria game one pick from its end, and makes that pick, so that it has a result. */
async function loseMemoria(page: Page, seed: number) {
  const { game, setup, moves } = memoriaGame(seed);
  await openSave(page, game, setup, moves.slice(0, -1));
  const deck = page.locator('.memoria-deck').getByRole('button');
  await deck.nth(Number(moves.at(-1)!.split(' ')[1])).click();
  await button(page, 'Review').click();
}

test('steps through a game with the keys, the slider and the key moments', async ({ page }) => {
  await openReview(page, KLOTSKI);
  await expect(page.getByText('You took 5 moves. The shortest way is 2.').first()).toBeVisible();
  await expect(charted(page, 'Moves still needed')).toHaveText([
    '2 Key moment',
    '2',
    '1 Key moment',
    '2',
    '1',
    '0',
  ]);
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Small block at c5')).toBeVisible();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(remark(page)).toContainText('led away from the goal. Better: Big block at b1 to b4');
  await expect(announced(page)).toContainText('After move 2 of 5');
  await page.keyboard.press('End');
  await expect(button(page, 'Try again from here')).toBeDisabled();
  await slider(page).fill('3');
  await slider(page).press('ArrowRight');
  await expect(slider(page)).toHaveAttribute('aria-valuetext', 'After move 4 of 5');
  await moments(page).first().click();
  await expect(slider(page)).toHaveValue('0');
});

test('plays, pauses, and stops at the end', async ({ page }) => {
  await page.clock.install();
  await openReview(page, KLOTSKI);
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await page.clock.runFor(10_000);
  await expect(slider(page)).toHaveValue('1');
  await button(page, 'Play').click();
  for (const step of ['2', '3', '4']) {
    await expect(slider(page)).toHaveValue(step);
    await page.clock.fastForward(3000);
  }
  await expect(slider(page)).toHaveValue('5');
  await expect(button(page, 'Play')).toBeVisible();
});

test('trying again starts a helped game there, and Back returns to the review', async ({
  page,
}) => {
  await openReview(page, pairsGame());
  await expect(page.locator('.review-verdict')).toContainText('would have needed 13');
  await expect(moments(page)).toHaveText([
    '3 You had already seen the match for “Fox”: it was card 1.',
    '4 Both cards had been seen already, and so had the pair at 1 and 6.',
  ]);
  await slider(page).fill('13');
  await button(page, 'Try again from here').click();
  await expect(figure(page, 'Turns')).toHaveText('12');
  await button(page, 'Card 11, face down').click();
  await button(page, 'Card 16, face down').click();
  await button(page, 'Continue').click();
  await expect(page.getByText('Played with help')).toBeVisible();
  await page.goBack();
  await expect(moments(page)).toHaveCount(2);
});

const RETRIES = [
  [KLOTSKI, 2, (page) => expect(figure(page, 'Moves')).toHaveText(/^[12]$/)],
  [game2048(3), 3, (page) => expect(figure(page, 'Helped score')).toBeVisible()],
  [hangmanGame(), 3, (page) => expect(page.getByText('Misses: 2 of 10')).toBeVisible()],
  [memoriaGame(), 12, (page) => expect(page.getByText('5 / 8')).toBeVisible()],
];

for (const [save, step, expectPosition] of RETRIES) {
  test(`trying ${save.game} again goes on from that step @long`, async ({ page }) => {
    await openReview(page, save);
    await slider(page).fill(String(step));
    await button(page, 'Try again from here').click();
    await expect(page).toHaveURL(new RegExp(`#/${save.game}$`));
    await expectPosition(page);
    await expect(button(page, 'Review')).toHaveCount(0);
  });
}

test('an analysis can be cancelled and started again, and the board works meanwhile', async ({
  page,
  context,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route('**/coach.worker*', (route) =>
    held.then(() => route.continue()).catch(() => {}),
  );
  const { game, setup, moves } = game2048(3);
  await openSave(page, game, setup, moves);
  await button(page, 'Review').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The analysis was cancelled.')).toBeVisible();
  await button(page, 'Step forward').click();
  await expect(slider(page)).toHaveValue('1');
  release();
  await button(page, 'Analyse').click();
  await expect(moments(page)).toHaveCount(3);
  await expect(moments(page).first()).toHaveText(/From here you slid \w+\. “\w+” has better odds/);
  await expect(charted(page, 'Outlook').last()).toHaveText('0%');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('Memoria finds a habit over a player’s games, and the history leads to an old review @long', async ({
  page,
}) => {
  await loseMemoria(page, 1);
  await expect(page.locator('.review-verdict')).toHaveText(
    'You finished 4 rounds. Your slips show no pattern yet.',
  );
  const first = new URL(page.url()).hash;
  await loseMemoria(page, 2);
  await loseMemoria(page, 3);
  await saved(page);
  await page.goto('#/progress');
  await page.reload();
  await page.locator(`a[href^="${first}~"]`).click();
  await expect(page.locator('.review-verdict')).toContainText('slip in the middle of a row');
  await expect(charted(page, 'Your slips')).toHaveText(['0', '0', '3', '0', '0']);
  await moments(page).last().click();
  await expect(remark(page)).toContainText(/Card 3 was “.+”; you did see “.+”, but as card 5\./);
  await expect(
    page.getByRole('region', { name: 'The row' }).getByRole('img', { name: /face down/ }),
  ).toHaveCount(0);
  await expect(
    page.getByRole('region', { name: 'Your picks' }).getByRole('img', { name: /face down/ }),
  ).toHaveCount(2);
  await button(page, 'Try again from here').click();
  await expect(page.locator('.memoria-study .memoria-row').getByRole('img')).toHaveCount(5);
});

test('Hangman counts the words of the player’s own list', async ({ page }) => {
  const words = [['cat'], ['cot'], ['cut'], ['hat'], ['hot'], ['oak']];
  const list = { format: 1, game: 'hangman', title: 'Short words', language: 'en', words };
  await page.goto(`#/list/${codeOf(list)}`);
  await expect(page.getByText('Short words').first()).toBeVisible();
  const setup = { word: 'cat', language: 'en', category: 'Short words' };
  const moves = [...'ztca'].map((letter) => `guess ${letter}`);
  await openReview(page, { game: 'hangman', setup, moves });
  await expect(charted(page, 'Words that still fit')).toHaveText([/^6/, /^6/, /^5/, /^3/, /^1/]);
  await moments(page).first().click();
  await expect(remark(page)).toContainText(
    '“Z” left 6 words in the list; “O” would have told the most.',
  );
});

test('works when storage is denied', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
  });
  await openReview(page, klotskiGame([9]));
  await moments(page).first().click();
  await button(page, 'Try again from here').click();
  await expect(figure(page, 'Moves')).toHaveText('9');
});

test('an unknown address says so', async ({ page }) => {
  await page.goto('#/review/nothing');
  await expect(page.getByRole('alert')).toContainText('There is no finished game at this address.');
});
