import type { Page } from '@playwright/test';
import { button, expect } from './test.ts';

/** Adds a player from the home page, and leaves them playing. */
export async function addPlayer(page: Page, name: string) {
  await page.goto('#/');
  await button(page, /change player/).click();
  await button(page, 'Add a player').click();
  await page.getByLabel('Name').fill(name);
  await button(page, 'Save').click();
  await expect(button(page, `${name}: change player`)).toBeVisible();
}

export async function choosePlayer(page: Page, name: string) {
  await page.goto('#/');
  await button(page, /change player/).click();
  await button(page, name).click();
  await expect(button(page, `${name}: change player`)).toBeVisible();
}
