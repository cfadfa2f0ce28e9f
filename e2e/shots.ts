// `npm run shots` writes every screen to shots/. `-- -g NAME` chooses screens, and
// PARLOUR_SHOTS=phone-light,small-dark-de chooses sizes, colours and languages.
import { changeLanguage } from './support/languages.ts';
import { allScreens } from './support/screens.ts';
import { test } from './support/test.ts';

const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 780 },
  sideways: { width: 780, height: 360 },
  tablet: { width: 820, height: 1100 },
  desktop: { width: 1440, height: 860 },
  television: { width: 3840, height: 2160 },
};

const USUAL = 'phone-light,phone-dark,tablet-light,tablet-dark,desktop-light,desktop-dark';

for (const [name, open] of await allScreens()) {
  test(name, async ({ page }) => {
    await open(page);
    for (const look of (process.env.PARLOUR_SHOTS ?? USUAL).split(',')) {
      const [size, colorScheme, language = 'en'] = look.split('-');
      await changeLanguage(page, language);
      await page.setViewportSize(SIZES[size]);
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() =>
        Promise.allSettled([...document.images].map((one) => one.decode())),
      );
      await page.screenshot({ path: `shots/${name}-${look}.png` });
    }
  });
}
