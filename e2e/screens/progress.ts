import { halfYearOf, openProgress } from '../support/progress.ts';
import type { Screens } from '../support/screens.ts';

export const screens: Screens = {
  progress: (page) => openProgress(page, halfYearOf(600)),
  async 'progress-empty'(page) {
    await page.goto('#/progress');
    await page.getByRole('link', { name: 'Play Pairs' }).waitFor();
  },
};
