import { randomFor } from '../src/engine/random.ts';
import { linkAfter, openAfter, playOn, SCRIPTS } from './support/games.ts';
import { storedGame } from './support/stored.ts';
import { button, expect, saved, test } from './support/test.ts';

const KILLS_EACH = Number(process.env.PARLOUR_KILLS ?? 12);

/** Each ends a page's life without warning, and gives the page that takes its place. */
const ENDINGS = [
  async function reload(page) {
    await page.reload();
    return page;
  },
  async function crash(page) {
    const browser = await page.context().newCDPSession(page);
    browser.send('Page.crash').catch(() => undefined);
    await page.waitForEvent('crash');
    return ENDINGS[2](page);
  },
  async function close(page) {
    await page.close();
    const next = await page.context().newPage();
    await next.goto(page.url());
    return next;
  },
];

for (const script of Object.values(SCRIPTS)) {
  test(`${script.game} loses at most the move in flight when its page is killed`, async ({
    page,
  }) => {
    const random = randomFor('kills', script.game);
    let count = 1;
    let lost = 0;
    await openAfter(page, script, count);
    for (let kill = 0; kill < KILLS_EACH; kill++) {
      if (count + 2 > script.moves.length) {
        await page.goto(linkAfter(script, (count = 1)));
        await button(page, 'Open it').click();
        await script.shows(page, count);
      }
      if (random.below(2)) await playOn(page, script, count++);
      await saved(page);
      await script.play(page, count);
      await new Promise((resolve) => setTimeout(resolve, random.below(5) ** 2));
      page = await ENDINGS[kill % ENDINGS.length](page);

      const moves = (await storedGame(page, script.game)).moves.slice(script.opening?.length);
      expect([script.moves.slice(0, count), script.moves.slice(0, count + 1)]).toContainEqual(
        moves,
      );
      if (moves.length === count) lost++;
      count = moves.length;
      await script.shows(page, count);
    }
    console.log(`${script.game}: ${lost} of ${KILLS_EACH} lost the move in flight`);
  });
}
