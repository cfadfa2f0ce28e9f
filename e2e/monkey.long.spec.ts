import type { Page } from '@playwright/test';
import { readdirSync, existsSync } from 'node:fs';
import { randomFor } from '../src/engine/random.ts';
import { actAtRandom, seedThePage } from './support/monkey.ts';
import { allScreens, LONG_DATE } from './support/screens.ts';
import { expect, test, turnOn } from './support/test.ts';

const SEED = process.env.PARLOUR_SEED ?? '1';
/** For each game. Each other place gets a fifth as many. */
const INPUTS = Number(process.env.PARLOUR_INPUTS ?? 100);
const GENTLE_SHARE = 0.2;
const INPUTS_BETWEEN_WALKS = 200;
/** The browser's own remark when the relay's client writes to a socket that has just closed. */
const SOCKET_CLOSED = /^WebSocket is already in CLOSING or CLOSED state/;
const GAMES = readdirSync('src/games').filter((name) => existsSync(`src/games/${name}/rules.ts`));
const SCREENS = new Map(await allScreens());

/** Screens of `e2e/screens/` to start from, each with the routes that its run stays within. */
const OTHER_PLACES = {
  home: /^($|daily)/,
  'together-room': /^(together|join)/,
  'together-turns': /^together\/.+\/./,
  'class-results': /^(class|hand-in)/,
  homework: /^homework/,
  'sets-set': /^sets/,
  'sets-photos': /^(sets|photos)\/.+\/edit/,
  'sets-summary': /^sets\/.+\/(play|summary)/,
  'journey-level': /^klotski\/journey/,
  '2048-journey': /^2048\/journey/,
  practice: /^practice/,
  'klotski-editor': /^klotski\/editor/,
};

const PLACES = [
  ...GAMES.map((game) => ({
    name: game,
    open: (page: Page) => page.goto(`#/${game}`),
    within: new RegExp(`^(${game}|review)`),
    inputs: INPUTS,
  })),
  ...Object.entries(OTHER_PLACES).map(([name, within]) => ({
    name,
    open: SCREENS.get(name),
    within,
    inputs: Math.ceil(INPUTS / 5),
  })),
];

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/** From wherever the inputs have led, Escape and the house lead home. */
async function walkHome(page: Page) {
  const games = page.getByRole('list', { name: 'Games' });
  await expect(async () => {
    // Back can leave the site.
    if (!page.url().startsWith('http')) await page.goForward();
    if (await page.locator('dialog:modal').count()) await page.keyboard.press('Escape');
    // 2048 asks a phone on its side to be turned upright.
    await page.setViewportSize({ width: 1024, height: 700 });
    if (!(await games.isVisible()))
      await page.getByRole('link', { name: 'Home', exact: true }).first().click({ timeout: 2000 });
    await games.waitFor({ timeout: 2000 });
  }).toPass({ timeout: 60_000, intervals: [100] });
}

for (const { name, open, within, inputs } of PLACES) {
  test(`random inputs to ${name} raise no error and reach no dead end`, async ({ page }) => {
    test.setTimeout(120_000 + inputs * 1000);
    const random = randomFor('monkey', name, SEED);
    const errors: string[] = [];
    const trail: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    // A view that throws is caught by the app, which reports it here.
    page.on('console', (line) => {
      if (line.type() === 'error' && !SOCKET_CLOSED.test(line.text())) errors.push(line.text());
    });
    // The same dailies on any day. A room's other device and its relay keep the real time.
    await seedThePage(page, SEED, /together|class|homework/.test(name) ? undefined : LONG_DATE);
    await open(page);
    const place = { address: page.url(), within };
    expect(new URL(place.address).hash.slice(2)).toMatch(within);
    page.on('filechooser', () => undefined);
    page.on('popup', (popup) => void popup.close());

    // Outside a step, Playwright searches all earlier calls at each new one.
    await test
      .step('inputs', async () => {
        for (let input = 1; input <= inputs && errors.length === 0; input++) {
          trail.push(`${input}: ${await actAtRandom(page, place, random)}`);
          const turnsGentle = input === Math.round(inputs * (1 - GENTLE_SHARE));
          if (input % INPUTS_BETWEEN_WALKS === 0 || input === inputs || turnsGentle)
            await walkHome(page);
          if (turnsGentle) await turnOn(page, 'Gentle mode');
        }
      })
      .catch((error) => errors.push(`At ${page.url()}: ${error.message}`));
    expect(errors, trail.slice(-12).join('\n')).toEqual([]);
  });
}
