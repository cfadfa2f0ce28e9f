import { makeCode } from '../../src/engine/link.ts';
import { dayAt } from '../../src/platform/dates.ts';
import { card, EIGHT_CARDS, turns } from '../support/pairs.ts';
import type { Screens } from '../support/screens.ts';
import { button } from '../support/test.ts';
import { guestIn, makeRoom } from '../support/together.ts';

const players = [{ name: 'Ana' }, { name: 'Grandma' }];

async function withGrandma(page) {
  await makeRoom(page, 'Ana');
  return guestIn(page, 'Grandma');
}

export const screens: Screens = {
  async together(page) {
    await page.goto('#/together');
    await button(page, 'Make a room').waitFor();
  },
  async 'together-room'(page) {
    const { room, start } = await withGrandma(page);
    const result = { day: dayAt(), won: true, helped: false, best: 'lowest-win' };
    room.put('dailies/guest', [{ ...result, game: 'pairs', measure: 3 }]);
    room.put('reaction/guest', { kind: 'wave', id: '1' });
    room.put('set/holiday', { id: 'holiday', title: 'At the seaside', contents: '', media: [] });
    await start('pairs', 'turns', { cards: EIGHT_CARDS, players });
    await page.getByRole('link', { name: 'Back to the room' }).click();
    await page.getByRole('link', { name: 'Your turn' }).waitFor();
  },
  async 'together-new-game'(page) {
    await withGrandma(page);
    await button(page, 'Pairs').click();
    await button(page, 'Start').waitFor();
  },
  async 'together-turns'(page) {
    await (await withGrandma(page)).start('pairs', 'turns', { cards: EIGHT_CARDS, players });
    await card(page, 0).click();
  },
  async 'together-stopped'(page) {
    await (await withGrandma(page)).start('pairs', 'turns', { cards: EIGHT_CARDS, players });
    await button(page, 'Menu').click();
    await button(page, 'Give up or end the game').click();
    await button(page, 'End without Grandma').click();
    await button(page, 'Not now').waitFor();
    await button(page, 'End without Grandma').click();
    await button(page, 'Play again').waitFor();
  },
  async 'together-race'(page) {
    const { room, start } = await withGrandma(page);
    const id = await start('pairs', 'race', { cards: EIGHT_CARDS.slice(0, 4) });
    const moves = makeCode(turns('0-2 0-1 2-3')).value;
    room.put(`race/${id}/guest`, { moves, millis: 41_000, helped: false });
    for (const pair of [0, 2]) {
      for (const position of [pair, pair + 1]) await card(page, position).click();
      await page.keyboard.press('c');
    }
    await page.getByRole('table').waitFor();
  },
};
