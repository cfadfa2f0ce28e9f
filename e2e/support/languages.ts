import type { Page } from '@playwright/test';
import { expect } from './test.ts';

export const TRANSLATIONS = ['es', 'fr', 'de', 'it', 'pt', 'pl', 'uk', 'ar'];

/** Changes the browser's language under an open page, which stays where it is. */
export async function changeLanguage(page: Page, language: string) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, language);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}
