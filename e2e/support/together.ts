import type { Page } from '@playwright/test';
import * as v from 'valibot';
import { TestDevice, until } from '../../scripts/relays/devices.ts';
import { readTurns, sendMove } from '../../src/features/together/turns.ts';
import { rules as hangman } from '../../src/games/hangman/rules.ts';
import { rules as pairs } from '../../src/games/pairs/rules.ts';
import { downloaded, upload } from './files.ts';
import { button, expect, test as base } from './test.ts';

export const test = base.extend<{ other: Page }>({
  /** A page on a second device. */
  async other({ browser }, use) {
    const context = await browser.newContext();
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});

export const codeIn = (page: Page) => /\w{4}-\w{4}-\w{4}/.exec(page.url())[0];

/** Makes a room from the home page in two taps, and gives the player a name. */
export async function makeRoom(page: Page, name: string, site = '') {
  await page.goto(`${site}#/`);
  await page.getByRole('link', { name: /Play together/ }).click();
  await button(page, 'Make a room').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${name}’s room`);
  await expect(page.locator('.delivery')).toHaveText('Delivered');
  return codeIn(page);
}

export async function joinRoom(page: Page, name: string, address: string) {
  await page.goto(address);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await page.waitForURL(/#\/together\/./);
}

/** By a backup, which holds the player's key and rooms. */
export async function copyPlayer(from: Page, to: Page) {
  for (const page of [from, to]) await page.goto('#/settings');
  const file = await downloaded(from, () => button(from, 'Save a backup').click());
  await upload(to, file, () => button(to, 'Restore a backup…').click());
  await button(to, 'Restore').click();
  await expect(to.getByText(/restored/i).first()).toBeVisible();
}

/** A member with no browser, who can write whatever a test likes. It goes with the page. */
export async function guestIn(page: Page, name: string, picture = 'owl') {
  const device = await TestDevice.on(`ws://127.0.0.1:${new URL(page.url()).port}/relay`);
  page.once('close', () => device.close());
  const room = await device.open(codeIn(page));
  room.put('member/guest', { name, picture, joinedAt: Date.now() });
  await until(() => room.caughtUp.value && room.read('member', v.unknown()).length > 1);
  let tables = 0;
  /** Puts a game on the room's table, with its maker in the first seat. */
  function deal(game: string, kind: string, setup: unknown, more = {}) {
    const id = `${room.device.slice(0, 12)}${tables++}`;
    const seats = room
      .read('member', v.object({ name: v.string(), joinedAt: v.number() }))
      .sort((a, b) => a.value.joinedAt - b.value.joinedAt)
      .map((entry) => ({ member: entry.name.replace('member', entry.device), ...entry.value }));
    const host = `${room.device}/guest`;
    const table = { game, kind, setup, seats, host, startedAt: Date.now(), rank: tables };
    room.put(`table/${id}`, { ...table, ...more });
    return id;
  }
  /** Deals a game, and opens it on the page. */
  async function start(game: string, kind: string, setup: unknown) {
    const id = deal(game, kind, setup);
    await page.locator(`a[href$="${id}"]`).click();
    await expect(page.locator('.table-banner')).toBeVisible();
    return id;
  }
  /** Makes these moves in a game of turns, once it is the guest's turn. */
  async function play(id: string, ...moves: string[]) {
    await until(() => room.read(`table/${id}`, v.any()).length > 0);
    const { game, setup, seats } = room.read(`table/${id}`, v.any())[0].value;
    const devices = seats.map(({ member }) => [member.split('/')[0]]);
    const table = { id, rules: { hangman, pairs }[game], setup, seats, devices: () => devices };
    await until(() => devices[readTurns(room, table).log.turn][0] === room.device);
    for (const move of moves) sendMove(room, id, readTurns(room, table), move);
  }
  return { device, room, deal, start, play };
}
