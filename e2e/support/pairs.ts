import type { Page } from '@playwright/test';

/** Paired (0,1) (2,3) (4,5) (6,7). */
export const EIGHT_CARDS = ['fox', 'fox', 'frog', 'frog', 'lion', 'lion', 'owl', 'owl'];

export function card(page: Page, position: number) {
  return page.getByRole('button', { name: new RegExp(`^Card ${position + 1},`) });
}

/** The moves of whole turns, written `0-3 1-2`. */
export function turns(text: string) {
  return text
    .split(' ')
    .flatMap((turn) => [...turn.split('-').map((at) => `pick ${at}`), 'continue']);
}
