import { CLASSIC } from './support/klotski.ts';
import { enter } from './support/memoria.ts';
import { button, expect, openSave, test } from './support/test.ts';

const heard = (page) =>
  page.evaluate(() => ({ ...window.heard, state: window.audio?.state ?? 'unopened' }));
const touchBlock = (page) => button(page, 'Small block at b4').click();
const expectAsleep = (page) =>
  expect.poll(() => heard(page)).toMatchObject({ state: 'suspended', sounding: 0 });

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = { notes: 0, sounding: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      createOscillator() {
        const oscillator = super.createOscillator();
        window.heard.notes++;
        window.heard.sounding++;
        oscillator.addEventListener('ended', () => window.heard.sounding--);
        return oscillator;
      }
    };
  });
});

test('sound starts off, and no audio is opened until it is switched on', async ({ page }) => {
  await openSave(page, 'klotski', CLASSIC);
  await touchBlock(page);
  expect(await heard(page)).toMatchObject({ state: 'unopened' });
  await button(page, 'Sound').click();
  await expect.poll(() => heard(page)).not.toMatchObject({ state: 'unopened' });
});

test('audio wakes for an effect, then lets its notes go and sleeps', async ({ page }) => {
  await openSave(page, 'klotski', CLASSIC);
  await button(page, 'Sound').click();
  await expectAsleep(page);
  const before = await heard(page);
  await touchBlock(page);
  await expect.poll(async () => (await heard(page)).notes).toBeGreaterThan(before.notes);
  await expectAsleep(page);
});

test('a hidden tab plays nothing', async ({ page }) => {
  await openSave(page, 'klotski', CLASSIC);
  await button(page, 'Sound').click();
  await expectAsleep(page);
  const before = await heard(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await touchBlock(page);
  await expectAsleep(page);
  expect((await heard(page)).notes).toBe(before.notes);
});

test('Memoria’s music plays on by itself, and ends with its switch or on leaving', async ({
  page,
}) => {
  const expectMoreNotes = async () => {
    const { notes } = await heard(page);
    await expect.poll(async () => (await heard(page)).notes).toBeGreaterThan(notes);
  };
  await enter(page);
  expect(await heard(page)).toMatchObject({ notes: 0 });
  await button(page, 'Music').click();
  await expectMoreNotes();
  await expectMoreNotes();
  await button(page, 'Music').click();
  await expectAsleep(page);
  await button(page, 'Music').click();
  await expectMoreNotes();
  await page.getByRole('link', { name: 'Home' }).click();
  await expectAsleep(page);
});
