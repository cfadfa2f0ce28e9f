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

/** Deletes a player from Settings, and stays there unless they were playing. */
export async function deletePlayer(page: Page, name: string) {
  await page.goto('#/settings');
  await button(page, `Edit ${name}`).click();
  await button(page, 'Delete player').click();
  await page
    .getByRole('dialog', { name: `Delete ${name}?` })
    .getByRole('button', { name: 'Delete player' })
    .click();
  await expect(page.getByRole('dialog', { name: 'Edit player' })).toHaveCount(0);
}
