import type { Page } from '@playwright/test';
import { button } from './test.ts';

const siteOf = (page: Page) => page.url().replace(/^about:blank$|#.*/, '');

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

/** Shows a code for whoever is playing, and gives the address that it stands for. */
export async function showCode(page: Page) {
  await page.goto(`${siteOf(page)}#/link`);
  await button(page, 'Link another device').click();
  await button(page, 'Show a code').click();
  await page.locator('.invitation-code').waitFor();
  return page.url();
}

export async function askToLink(page: Page, address: string, name = 'Laptop') {
  await page.goto(address);
  await page.getByLabel('Name of this device').fill(name);
  await button(page, 'Ask to link').click();
}

/** From the yes on the first device until the second can play, which it then does. */
export async function acceptLink(first: Page, second: Page) {
  await button(first, 'Yes, link it').click();
  await heading(second, 'Coming to this device').waitFor();
  await button(second, 'Link this device').click();
  await button(second, /^Play as /).click();
  await second.getByRole('list', { name: 'Games' }).waitFor();
}

/** Links the first page's player to the second page, which ends on its home page. Gives the used link. */
export async function linkPages(first: Page, second: Page, name?: string) {
  const address = await showCode(first);
  await askToLink(second, address, name);
  await acceptLink(first, second);
  await heading(first, 'The device is linked').waitFor();
  return address;
}

/** Makes a recovery sheet, and gives its key once everything has reached the relay. */
export async function makeSheet(page: Page) {
  await page.goto(`${siteOf(page)}#/link`);
  await button(page, 'Make a recovery sheet').click();
  await button(page, 'Make the sheet').click();
  await page.getByText('Everything has reached the relay').waitFor();
  return page.locator('.recovery-key').textContent();
}
