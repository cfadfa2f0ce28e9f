import type { Screens } from '../support/screens.ts';
import { button } from '../support/test.ts';

const visit = (address: string) => async (page) => {
  await page.goto(address);
  await page.getByRole('heading', { level: 1 }).waitFor();
};

export const screens: Screens = {
  home: visit('#/'),
  settings: visit('#/settings'),
  about: visit('#/about'),
  'not-found': visit('#/nowhere'),
  'cut-off-link': visit('#/play/q1ZKyy'),
  async 'player-form'(page) {
    await page.goto('#/');
    await button(page, /change player/).click();
    await button(page, 'Add a player').click();
  },
};
