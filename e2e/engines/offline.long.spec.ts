import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { serveBuild } from '../../scripts/served.ts';
import { perform, until } from '../support/steps.ts';
import { codeOf } from '../support/test.ts';
import { ENGINES, type Driver } from './drivers.ts';
import { VISITS } from './games.ts';

const WATCH = `void (window.faults = [], ['error', 'unhandledrejection', 'securitypolicyviolation']
  .forEach((type) => addEventListener(type, (event) =>
    faults.push(String(event.message ?? event.reason ?? event.blockedURI)))))`;

const PICTURES_SHOWN = '[...document.images].every((image) => image.naturalWidth > 0)';
const STILL = `document.getAnimations().every(({ effect, playState }) =>
  playState !== 'running' || effect.getTiming().iterations === Infinity)`;

async function visit(driver: Driver, game: string) {
  const { fresh, setup, moves = [], steps, outcome } = VISITS[game];
  const goTo = (route: string) => driver.evaluate(`location.hash = '#/${route}'`);
  await driver.evaluate(WATCH);
  await goTo(game);
  await until(driver, `document.title.toLowerCase().startsWith('${game}')`);
  await perform(driver, { see: fresh });
  await goTo(`play/${codeOf({ format: 1, game, setup, moves })}`);
  await until(driver, `location.hash === '#/${game}'`);
  for (const step of [...steps, { see: outcome }]) await perform(driver, step);
  await driver.evaluate('parlourSaved()');
  expect(await driver.evaluate('faults')).toEqual([]);

  await driver.reload();
  await perform(driver, { see: outcome });
  await until(driver, `${PICTURES_SHOWN} && ${STILL}`);
  writeFileSync(test.info().outputPath(`${game}.png`), await driver.screenshot());
}

// Chromium's driver takes its options from the test runner.
test.use({ serviceWorkers: 'allow', contextOptions: {} });

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`${engine} plays, saves and reloads every game once the server has gone`, async () => {
    const driver = await launch();
    const served = await serveBuild();
    try {
      await driver.open(served.url);
      await until(driver, 'navigator.serviceWorker.controller !== null');
      await served.stop();
      await expect.poll(() => fetch(served.url).catch(() => 'gone')).toBe('gone');
      for (const game of Object.keys(VISITS)) await test.step(game, () => visit(driver, game));
    } finally {
      await served.stop();
      await driver.close();
    }
  });
}
