import type { Page } from '@playwright/test';
import { button } from './test.ts';

export const WOODLAND = `Woodland animals

1. otter - swims on its back
2. badger - has a striped face
3. hedgehog - rolls into a ball
4. red squirrel - buries nuts for the winter
5. owl - hunts at night
6. woodpecker - drums on tree trunks`;

export async function typeWords(page: Page, text: string) {
  await page.goto('#/words');
  await page.getByLabel('Type or paste words').fill(text);
}

/** Ends on the new list's own page. */
export async function addList(page: Page, text: string) {
  await typeWords(page, text);
  await button(page, 'Save list').click();
  await button(page, 'Share').waitFor();
}
