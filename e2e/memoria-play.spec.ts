import {
  answers,
  deck,
  earnStar,
  enter,
  namesInRow,
  openRound,
  playRound,
  row,
  SPACE,
  stopTime,
  wait,
} from './support/memoria.ts';
import { announced, button, expect, figure, PHONE, saved, test, turnOn } from './support/test.ts';

const themes = (page) => page.getByRole('dialog', { name: 'Choose a theme' });

test.beforeEach(({ page }) => stopTime(page));

test('a theme is played to its end, with more smiles each round and stars that are kept', async ({
  page,
}) => {
  await enter(page);
  await button(page, /^Sea /).click();
  let smiles = 0;
  for (let round = 1; round <= 8; round++) {
    await expect(figure(page, 'Round')).toHaveText(`${round} / 8`);
    await playRound(page);
    await expect(figure(page, 'Round')).toHaveText(round < 8 ? /!$/ : 'You did it!');
    const scattered = await page.locator('.memoria-smiles img').count();
    expect(scattered).toBeGreaterThan(smiles);
    smiles = scattered;
    if (round < 8) await wait(page, 2500);
  }
  await wait(page, 500);
  await expect(page.getByRole('region', { name: 'You did it!' })).toContainText(/Rounds\s*8/);
  await wait(page, 5000);
  await expect(button(page, 'Sea 3 stars of 3')).toBeVisible();
  await saved(page);
  await page.reload();
  await button(page, 'Menu').click();
  await expect(button(page, 'Sea 3 stars of 3')).toBeVisible();
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('no pick counts during the deal or the turn, and a miss leads back to the menu', async ({
    page,
  }) => {
    const [first, second, third] = answers(SPACE, 3);
    await openRound(page, SPACE, 3);
    await wait(page, 2500);
    await button(page, 'Ready').waitFor();
    const names = await namesInRow(page);
    await button(page, 'Ready').tap();
    await deck(page).nth(third).tap({ force: true });
    await wait(page, 1500);
    await deck(page).nth(first).tap();
    await wait(page, 900);
    await deck(page).nth(second).tap({ force: true });
    await wait(page, 100);
    await deck(page).nth(first).tap({ force: true });
    expect(await namesInRow(page)).toEqual([names[0], 'face down', 'face down']);

    await deck(page).nth(third).tap();
    await expect(figure(page, 'Round')).toHaveText('Good try!');
    expect(await namesInRow(page)).toEqual(names);
    await wait(page, 500);
    await expect(page.getByRole('heading', { name: /lost/ })).toBeVisible();
    await expect(button(page, 'Choose a theme')).toHaveText(/4$/);
    await wait(page, 4000);
    await expect(themes(page)).toBeVisible();
  });
});

test('a round is played by keyboard, and its row is spoken', async ({ page }) => {
  await enter(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(figure(page, 'Theme')).toHaveText('Space');
  const [name] = await namesInRow(page);
  await expect(announced(page)).toHaveText(`Round 1. Remember: ${name}.`);
  await page.keyboard.press('Enter');
  await wait(page, 1500);
  await expect(deck(page).first()).toBeFocused();
  const labels = await deck(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  for (let step = labels.indexOf(name); step > 0; step--) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await wait(page, 2500);
  await expect(figure(page, 'Round')).toHaveText('2 / 8');
  await expect(button(page, 'Ready')).toBeFocused();
});

test('the study stands still behind a panel, waits after a reload, and ends by itself', async ({
  page,
}) => {
  await openRound(page, SPACE, 1);
  await wait(page, 1000);
  await expect(page.getByRole('timer')).toHaveText('3');
  await page.keyboard.press('Escape');
  await expect(button(page, 'End game')).toBeVisible();
  await expect(page.locator('.memoria-row img')).toBeHidden();
  await page.clock.fastForward(60_000);
  await page.keyboard.press('Escape');
  await saved(page);
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.clock.fastForward(60_000);
  await button(page, 'Continue').click();
  await expect(page.getByRole('timer')).toHaveText('3');
  await wait(page, 3001);
  await expect(row(page)).toHaveAccessibleName('Card 1: face down');
  await page.clock.runFor(500);
  await expect(page.locator('.memoria-row img')).toHaveCount(0);
});

test('a reload resumes a recall, and End game keeps the star just earned @long', async ({
  page,
}) => {
  await enter(page);
  await earnStar(page, 'Space');
  await wait(page, 2500);
  await button(page, 'Ready').click();
  await saved(page);
  await page.reload();
  await deck(page).first().waitFor();
  await wait(page, 1500);
  await expect(page.getByText('Which was card 1?').first()).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'End game').click();
  await expect(button(page, 'Space 1 star of 3')).toBeVisible();
  await page.goto('#/progress');
  await expect(page.getByRole('region', { name: 'Memoria' })).toContainText('Stars1');
});

test('a day’s puzzle opens on its first study', async ({ page }) => {
  await page.goto('#/daily/memoria/2026-12-01');
  await playRound(page);
  await expect(figure(page, 'Round')).toHaveText('Well done!');
});

test('practice has no clock, gives another look, and goes backwards if asked', async ({ page }) => {
  await enter(page);
  await page.getByRole('switch', { name: 'Practice' }).click();
  await page.getByRole('switch', { name: 'Backwards' }).click();
  await button(page, /^Mono /).click();
  await page.clock.fastForward(60_000);
  await playRound(page);
  await wait(page, 2500);
  await button(page, 'Ready').click();
  await button(page, 'Another look').click();
  const names = await namesInRow(page);
  await button(page, 'Ready').click();
  await wait(page, 1500);
  await button(page, names[0]).click();
  await expect(figure(page, 'Round')).toHaveText('Try again');
  await wait(page, 4000);
  await expect(figure(page, 'Round')).toHaveText('2 / 16');
});

test('fifty rounds leave no pile of elements, timers or audio nodes @long', async ({ page }) => {
  test.slow();
  await page.addInitScript(() => {
    const { setTimeout: set, clearTimeout: clear } = window;
    const timers = new Set();
    const notes = { played: 0, sounding: 0 };
    window.setTimeout = (run, millis) => {
      const id = set(() => (timers.delete(id), run()), millis);
      return (timers.add(id), id);
    };
    window.clearTimeout = (id) => (timers.delete(id), clear(id));
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes.played++;
      notes.sounding++;
      this.addEventListener('ended', () => notes.sounding--);
      start.call(this, when);
    };
    window.pile = () => ({
      elements: document.querySelectorAll('*').length,
      timers: timers.size,
      ...notes,
    });
  });
  await page.setViewportSize({ width: 320, height: 480 });
  const setup = { ...SPACE, mode: 'practice' };
  const miss = (answers(setup, 1)[0] + 1) % 8;
  await openRound(page, setup, 1);
  await button(page, 'Sound effects').click();
  const pile = () => page.evaluate(() => window.pile());
  const piles = [];
  for (let round = 0; round < 50; round++) {
    await page.keyboard.press('r');
    await page.clock.runFor(1500);
    await deck(page).nth(miss).dispatchEvent('click');
    await page.clock.runFor(4000);
    piles.push(await pile());
  }
  const most = (some, key) => Math.max(...some.map((each) => each[key]));
  expect(piles[49].elements).toBe(piles[1].elements);
  // Sound keeps real time, so one of its timers may or may not be waiting.
  expect(piles[49].timers).toBeLessThanOrEqual(most(piles.slice(0, 10), 'timers') + 2);
  await expect.poll(async () => (await pile()).played).toBeGreaterThan(0);
  await expect.poll(async () => (await pile()).sounding).toBe(0);
});

test('a gentle game is won by keyboard and announcements, and a miss is another try', async ({
  page,
}) => {
  const press = (key) => page.keyboard.press(key);
  async function choose(name) {
    await wait(page, 1500);
    await press('Home');
    if ((await page.locator(':focus').getAttribute('aria-label')) !== name) await press('End');
    await press('Enter');
  }
  async function study(round) {
    await expect(announced(page)).toHaveText(new RegExp(`^Round ${round}. Remember`));
    const names = (await announced(page).textContent()).match(/: (.*)\.$/)[1].split(', ');
    await page.clock.fastForward(60_000);
    await expect(
      page.getByRole('paragraph').filter({ hasText: 'You can press “Ready”.' }),
    ).not.toHaveCount(0);
    await press('Enter');
    return names;
  }
  await turnOn(page, 'Gentle mode');
  await page.goto('#/memoria');
  await choose((await study(1))[0]);
  await page.clock.fastForward(60_000);
  await expect(button(page, 'Continue')).toBeFocused();
  await press('Enter');
  const [first, second] = await study(2);
  await choose(second);
  await expect(announced(page)).toHaveText('Try again');
  await choose(first);
  await press('.');
  await expect(announced(page)).toHaveText(
    `Round 2. Card 1: ${first}. Card 2: face down. Your deck: ${second}.`,
  );
  await choose(second);
  await expect(announced(page)).toHaveText(/^You did it!/);
});
