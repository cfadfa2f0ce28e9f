import { gamepad, oneSwitch, plugInGamepad, twoSwitches } from './support/devices.ts';
import { answers, deck, SPACE, wait } from './support/memoria.ts';
import { card } from './support/pairs.ts';
import { announced, button, expect, openSave, test, turnOn } from './support/test.ts';

const TWO_MOVES = { layout: 'AABC/AAD./..../.EE./....' };
const LAST_MOVE = {
  board: [
    [1024, 1024, 8],
    [16, 32, 64],
    [8, 16, 32],
  ],
  seed: 1,
};

/** The clock is stopped, and an ending comes a moment after the last move. */
async function heading(page, name) {
  await expect(async () => {
    await page.clock.runFor(100);
    expect(await page.getByRole('heading', { name }).isVisible()).toBe(true);
  }).toPass({ intervals: [50], timeout: 15_000 });
}

async function pairs(page, press) {
  await openSave(page, 'pairs', { cards: ['fox', 'frog', 'frog', 'fox'] });
  for (const turn of ['03', '12']) {
    for (const position of turn) await press(card(page, Number(position)));
    await press(button(page, 'Continue'));
  }
  await heading(page, 'Flawless!');
}

async function memoria(page, press) {
  const setup = { ...SPACE, cards: 3, rounds: 2, mode: 'practice' } as const;
  await openSave(page, 'memoria', setup);
  for (const round of [1, 2]) {
    await wait(page, round === 1 ? 0 : 3000);
    await press(button(page, 'Ready'));
    for (const place of answers(setup, round)) {
      await wait(page, 2000);
      await press(deck(page).nth(place));
    }
  }
  await page.clock.runFor(100);
  await expect(announced(page)).toContainText('You did it!');
}

async function klotski(page, press) {
  await openSave(page, 'klotski', TWO_MOVES);
  for (const name of ['Wide block at b4', 'Move to c3', 'Big block at a1', 'Move to b4'])
    await press(button(page, name));
  await heading(page, 'The dragon is free!');
}

async function hangman(page, press) {
  await openSave(page, 'hangman', { word: 'ox', language: 'en' });
  for (const letter of 'OBX') await press(button(page, letter));
  await heading(page, 'Congratulations! You won!');
}

async function twenty48(page, press) {
  await openSave(page, '2048', LAST_MOVE);
  await press(button(page, 'Left'));
  await heading(page, 'What a game!');
}

for (const [name, device] of Object.entries({
  'one switch': oneSwitch,
  'two switches': twoSwitches,
})) {
  test(`all five games are finished with ${name}`, async ({ page }) => {
    const press = await device(page);
    for (const game of [pairs, memoria, klotski, twenty48, hangman])
      await test.step(game.name, () => game(page, press));
  });
}

test('switches open a game, use its menu, and turn scanning off again', async ({ page }) => {
  const press = await twoSwitches(page);
  await press(page.getByRole('link', { name: 'Home' }));
  await press(page.getByRole('link', { name: 'Merge tiles, feed the cat' }));
  await press(button(page, 'Menu'));
  await press(button(page, 'Close'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page.getByRole('link', { name: 'Home' }));
  await press(page.getByRole('link', { name: 'Settings' }));
  await press(page.getByRole('radio', { name: 'Off' }));
  await expect(page.locator('[data-scanned]')).toHaveCount(0);
});

test('switches play both journeys, paint a board in the editor and pass the guard', async ({
  page,
}) => {
  await turnOn(page, 'Guard the settings');
  const press = await twoSwitches(page);
  const pressAll = async (...names) => {
    for (const name of names) await press(button(page, name));
  };
  await page.goto('#/2048/journey');
  await press(page.getByRole('link', { name: 'Level 2', exact: true }));
  await pressAll('Left', 'Up');
  await heading(page, 'Solved!');

  await openSave(page, 'klotski', { layout: 'AB.#/AA..', goal: 'A b1' });
  await pressAll(/^Small block at b1/, 'Move to d2', /^L block at a1/, 'Move to b1');
  await heading(page, 'The dragon is free!');

  await page.goto('#/klotski/editor');
  await press(page.getByRole('radio', { name: 'Wall' }));
  await pressAll('Free cell b3');
  await expect(button(page, 'Wall at b3')).toBeVisible();

  await page.goto('#/settings');
  await pressAll(...(await page.locator('.guard-code').textContent()).match(/\d/g).reverse());
  await expect(page.getByRole('switch', { name: 'Guard the settings' })).toBeChecked();
});

test('one switch scans at the pace that was set', async ({ page }) => {
  await oneSwitch(page);
  await page.getByRole('slider', { name: 'Pace' }).fill('4000');
  const lit = page.locator('[data-scanned]');
  await expect(lit).toHaveCount(0);
  await page.clock.runFor(3900);
  await expect(lit).toHaveCount(0);
  await expect.poll(() => page.clock.runFor(200).then(() => lit.count())).toBeGreaterThan(0);
});

test('Pairs, Memoria and Hangman are finished with a gamepad', async ({ page }) => {
  const press = await gamepad(page);
  for (const game of [pairs, memoria, hangman]) await test.step(game.name, () => game(page, press));
});

test('2048 and Klotski are finished with a gamepad, whose B goes back a step', async ({ page }) => {
  const { tap, lean } = await plugInGamepad(page);
  await openSave(page, '2048', LAST_MOVE);
  await lean(-0.9, 0.2);
  await heading(page, 'What a game!');
  await tap('A', 'A');
  await expect(page.getByRole('heading', { name: 'What a game!' })).toBeHidden();

  await openSave(page, 'klotski', TWO_MOVES);
  await tap('down', 'down', 'A', 'up', 'B');
  await expect(announced(page)).toHaveText('Put back.');
  await tap('A', 'up', 'right', 'A', 'left', 'A', 'down', 'down', 'down', 'right', 'A');
  await heading(page, 'The dragon is free!');
  await tap('B');
  await expect(page).toHaveURL(/#\/$/);
});

test('a switch scrolls a long help text to its end, and then back to its start', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 560 });
  const press = await twoSwitches(page);
  await page.goto('#/2048');
  await press(button(page, 'How to play'));
  const help = page.locator('.help');
  const [first, last] = [help.locator('li').first(), help.locator('dd').last()];
  await expect(last).not.toBeInViewport();
  for (const part of [last, first]) {
    await expect(async () => {
      await press(help);
      await expect(part).toBeInViewport({ timeout: 500 });
    }).toPass({ intervals: [0] });
  }
});
