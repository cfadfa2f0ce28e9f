import { test as base, expect, type Page } from '@playwright/test';
import { deflateRawSync } from 'node:zlib';

export { expect };

/** A browser has one clipboard, so a test could otherwise read what an earlier test copied. */
function ownClipboard() {
  const { clipboard } = navigator;
  if (!clipboard) return;
  const write = clipboard.writeText.bind(clipboard);
  let copying = Promise.resolve('');
  clipboard.writeText = (text) => {
    const writing = write(text);
    copying = writing.then(
      () => text,
      () => '',
    );
    return writing;
  };
  clipboard.readText = () => copying;
}

/** Every test also fails on an uncaught error, a breach of the security policy or another origin. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message));
    context.on('console', (line) => {
      if (/Content Security Policy/.test(line.text())) faults.push(line.text());
    });
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      const pages = context.pages().map((page) => new URL(page.url()).origin);
      const own = request.isNavigationRequest() || pages.length === 0 || pages.includes(origin);
      if (protocol.startsWith('http') && !own && !request.serviceWorker())
        faults.push(request.url());
    });
    await context.addInitScript(ownClipboard);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Packs JSON with Node's own zlib, as any other program would. */
export function codeOf(json: unknown) {
  return deflateRawSync(JSON.stringify(json)).toString('base64url');
}

/** Opens a game through a link, as a player would be sent one. */
export async function openSave(page: Page, game: string, setup: unknown, moves: string[] = []) {
  await page.goto(`#/play/${codeOf({ format: 1, game, setup, moves })}`);
  await page.waitForURL(`**/#/${game}`);
  await expect(page.locator('.frame')).toBeVisible();
}

/** The value under one of the frame's figures, such as "Moves". */
export function figure(page: Page, label: string) {
  return page.getByRole('group', { name: label, exact: true }).locator('.figure-value');
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Chooses from the frame's menu, going through submenus. */
export async function chooseFromMenu(page: Page, ...names: (string | RegExp)[]) {
  await button(page, 'Menu').click();
  for (const name of names) {
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  }
}

/** What a screen reader was last told. */
export function announced(page: Page) {
  return page.locator('[data-announcer] p');
}

/** Waits until the app has tried every write that it has to make. */
export async function saved(page: Page) {
  await page.evaluate('window.parlourSaved?.()');
}

/** Turns on switches on the Settings page, such as "Gentle mode". */
export async function turnOn(page: Page, ...names: string[]) {
  await page.goto('#/settings');
  for (const name of names) await page.getByRole('switch', { name, exact: true }).check();
}

/** Opens a page, and waits until the service worker has kept the app for offline play. */
export async function visitOnce(page: Page, url: string) {
  await page.goto(url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), {
      timeout: 400_000,
    })
    .toBe('activated');
}
