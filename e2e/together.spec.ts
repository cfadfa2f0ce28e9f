import { connectAsync } from 'mqtt';
import { rmSync } from 'node:fs';
import * as v from 'valibot';
import { launchOptions } from '../scripts/browser.ts';
import { serveBuild } from '../scripts/served.ts';
import { rules } from '../src/games/pairs/rules.ts';
import { encrypt } from '../src/relay/seal.ts';
import { Topics } from '../src/relay/topics.ts';
import { readTurns, sendMove } from '../src/features/together/turns.ts';
import { until } from '../scripts/relays/devices.ts';
import { card, EIGHT_CARDS } from './support/pairs.ts';
import { makeDeck } from './support/photos.ts';
import { announced, button, expect, saved, turnOn } from './support/test.ts';
import {
  codeIn,
  copyPlayer,
  guestIn,
  joinRoom,
  makeRoom,
  test as base,
} from './support/together.ts';
import { addList, WOODLAND } from './support/words.ts';

// Under any name but loopback's, the browser withholds what it withholds on a school network.
const { args, ...options } = launchOptions();
const NAMING = ['--host-resolver-rules=MAP parlour.test 127.0.0.1', '--no-proxy-server'];
const overPlainHttp = (url) => url.replace('127.0.0.1', 'parlour.test');

const test = base.extend({
  launchOptions: [{ ...options, args: [...args, ...NAMING] }, { scope: 'worker' }],
});

// The relay needs the real time, so a zone is chosen in which midnight is hours away.
test.use({ timezoneId: new Date().getUTCHours() < 20 ? 'UTC' : 'Asia/Tokyo' });

const banner = (page) => page.locator('.table-banner');
const delivery = (page) => page.locator('.delivery');
const link = (page, name) => page.getByRole('link', { name });
const faceDown = (page) => page.getByRole('button', { name: /face down/ });
const board = (page) =>
  page
    .getByRole('button', { name: /^Card \d/ })
    .evaluateAll((all) => all.map((one) => one.ariaLabel));

/** Stands between a device and the relay, to cut the line or to deliver everything again. */
async function lineOf(context) {
  const line = { isCut: false, sockets: [], published: [] };
  await context.routeWebSocket(/relay/, (near) => {
    if (line.isCut) return near.close();
    const far = near.connectToServer();
    line.sockets.push(near, far);
    far.onMessage((frame) => {
      if (frame[0] >> 4 === 3) line.published.push(() => near.send(frame));
      near.send(frame);
    });
  });
  return {
    cut: () => ((line.isCut = true), line.sockets.splice(0).forEach((socket) => socket.close())),
    mend: () => (line.isCut = false),
    repeatBackwards: () => line.published.toReversed().forEach((send) => send()),
  };
}

/** Turns two cards and moves on, by keyboard. */
async function playTurn(page, first, second) {
  await expect(banner(page)).toContainText('Your turn');
  for (const position of [first, second]) await card(page, position).press('Enter');
  await page.keyboard.press('c');
}

test('a game of turns outlasts cuts, reloads, sleep, two tabs and a lost relay @long', async ({
  page: ana,
  other: ben,
}, info) => {
  const data = ['--relay-data', info.outputPath('relay')];
  let served = await serveBuild(undefined, data);
  const site = overPlainHttp(served.url);
  const restart = async () =>
    (served = await serveBuild(undefined, [...data, '--port', new URL(site).port]));
  try {
    const line = await lineOf(ben.context());
    const code = await makeRoom(ana, 'Ana', site);
    await expect(ana.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    await joinRoom(ben, 'Ben', `${site}#/join/${code}`);
    await expect(ana.locator('.people li')).toHaveText(['Ana Here', 'Ben Here']);
    const guest = await guestIn(ana, 'Dealer');
    guest.room.remove('member/guest');
    const players = [{ name: 'Ana' }, { name: 'Ben' }];
    const id = await guest.start('pairs', 'turns', { cards: EIGHT_CARDS.slice(0, 6), players });
    guest.device.close();
    await ben.locator(`a[href$="${id}"]`).click();
    await expect(banner(ben)).toContainText('Ana is playing');
    await link(ben, 'Home').click();
    await expect(link(ben, /Ana’s room/)).toContainText('Pairs · Waiting for Ana');

    // Ben is away for Ana's turn, and is then shown each card that she turned.
    await playTurn(ana, 0, 2);
    await expect(link(ben, /Ana’s room/)).toContainText('Pairs · Your turn');
    await ben.goto(`${site}#/together/${code}/${id}`);
    await expect(card(ben, 2)).toHaveAccessibleName(/frog/i);

    await expect(banner(ben)).toContainText('Your turn');
    line.cut();
    await card(ben, 0).press('Enter');
    await expect(delivery(ben)).toHaveText('Offline. Kept to send later');
    await ben.reload();
    await expect(faceDown(ben)).toHaveCount(5);
    await expect(delivery(ben)).toHaveText('Offline. Kept to send later');
    line.mend();
    await expect(faceDown(ana)).toHaveCount(5);
    await expect(delivery(ben)).toHaveText('Delivered');

    const secondTab = await ben.context().newPage();
    await secondTab.goto(ben.url());
    await expect(faceDown(secondTab)).toHaveCount(5);
    await card(secondTab, 3).press('Enter');
    // Continue is pressed for him.
    await expect(banner(ana)).toContainText('Your turn');
    line.repeatBackwards();
    const sleeper = await ben.context().newCDPSession(ben);
    await sleeper.send('Debugger.enable');
    await sleeper.send('Debugger.pause');

    await served.stop();
    await expect(delivery(ana)).toContainText('Offline');
    await playTurn(ana, 0, 1);
    await restart();
    await expect(delivery(ana)).toHaveText('Delivered');
    await served.stop();
    rmSync(info.outputPath('relay'), { recursive: true });
    await restart();
    for (const pair of [2, 4]) await playTurn(ana, pair, pair + 1);
    await expect(banner(ana)).toContainText('Finished');
    await sleeper.send('Debugger.disable');
    for (const tab of [ben, secondTab]) {
      await expect(banner(tab)).toContainText('Finished', { timeout: 60_000 });
      expect(await board(tab)).toEqual(await board(ana));
    }
    await saved(ben);
    await ben.goto(`${site}#/progress`);
    await expect(ben.locator(`a[href^="#/review/${id}"]`)).toHaveCount(1);
  } finally {
    await served.stop();
  }
});

test('bad moves and bad codes are set aside, and a name stays text @long', async ({
  page,
  baseURL,
}) => {
  await page.goto('#/together');
  const typeCode = async (text) => {
    await page.getByLabel('Have a code?').fill(text);
    await page.keyboard.press('Enter');
  };
  await typeCode('7K2M');
  await expect(page.getByRole('alert')).toContainText('That is not a code');
  await typeCode('7k2m q9xd 4h01');
  await expect(page.getByRole('alert')).toContainText('No room has this code');

  const code = await makeRoom(page, 'Ana');
  await expect(page.getByRole('note')).toContainText('parlour --host 0.0.0.0');
  const name = '<img src=x onerror=y>';
  const { device, room, start } = await guestIn(page, name, 'https://other.test/x.png');
  await expect(page.locator('.people li').last()).toContainText(name);
  const setup = rules.parseSetup({ cards: EIGHT_CARDS, players: [{}, { name }] }).value;
  const id = await start('pairs', 'turns', setup);
  const devices = [room.devices.value.filter((one) => one !== room.device), [room.device]];
  const game = { id, rules, setup, seats: [{}, {}], devices: () => devices };
  const play = (move) => sendMove(room, id, readTurns(room, game), move);
  play('pick 7');
  await playTurn(page, 0, 2);
  await until(() => readTurns(room, game).log.turn === 1);
  play('pick 99');

  const client = await connectAsync(`${baseURL.replace('http', 'ws')}relay`);
  const topics = new Topics(await device.storage.keysFor(code));
  const topic = topics.state(room.device, 'head');
  const unsigned = Buffer.concat([Buffer.from(room.device, 'hex'), Buffer.alloc(192)]);
  const sealed = Buffer.from(encrypt(topics.key, topic, unsigned));
  for (const bytes of [sealed, sealed.subarray(0, -1), Buffer.of(2, ...sealed.subarray(1))]) {
    await client.publishAsync(topic, bytes, { qos: 1 });
  }
  await client.endAsync();
  play('pick 4');
  await expect(card(page, 4)).toHaveAccessibleName(/lion/i);
  await expect(faceDown(page)).toHaveCount(7);
  await link(page, 'Back to the room').click();
  await expect(page.getByRole('note')).toContainText('came from a newer Parlour');
});

test('a family sets a word, plays with photos, and moves on without someone', async ({
  page: ana,
  other: ben,
}) => {
  await makeDeck(ana, ['Rex', 'Grandpa']);
  await turnOn(ben, 'Gentle mode');
  const code = await makeRoom(ana, 'Ana');
  await joinRoom(ben, 'Ben', `#/join/${code}`);
  await button(ben, 'Hello!').click();
  await expect(announced(ana)).toHaveText('Ben: Hello!');

  await button(ana, 'Hangman').click();
  await button(ana, 'Start').click();
  await ana.getByRole('textbox', { name: 'Secret word' }).fill('ox');
  await ana.keyboard.press('Enter');
  await link(ben, /Your turn/).click();
  await expect(banner(ben)).toContainText('Your turn');
  await ben.keyboard.press('o');
  await expect(delivery(ben)).toHaveText('Delivered');

  await link(ana, 'Back to the room').click();
  const stranger = await guestIn(ana, 'Stranger');
  await button(ana, 'Remove someone').click();
  await button(ana, 'Go on without Stranger').click();
  for (const page of [ana, ben]) await page.waitForURL((url) => !url.hash.includes(code));
  expect(codeIn(ben)).toBe(codeIn(ana));
  await expect(ana.locator('.people bdi')).toHaveText(['Ana', 'Ben']);
  stranger.device.close();
  await expect(banner(ben)).toContainText('Your turn');
  await ben.keyboard.press('x');
  await expect(link(ana, /Finished Hangman/)).toBeVisible();

  await button(ana, 'Pairs').click();
  await ana.getByRole('radio', { name: 'Race' }).check();
  await button(ana, 'Choose pictures or words').click();
  await button(ana, /2 photos/).click();
  await button(ana, 'Start').click();
  await link(ben, 'Back to the room').click();
  await link(ben, /Your turn/).click();
  await card(ben, 0).click();
  await expect(card(ben, 0)).toHaveAccessibleName(/Rex|Grandpa/);
  await expect(card(ben, 0).locator('img[src^="blob:"]')).toBeVisible();
});

test('dailies show in the room, a seat is played on two devices, and a set is sent', async ({
  page,
  other,
}) => {
  await page.goto('#/daily/hangman');
  await page.locator('.frame').waitFor();
  for (const letter of 'zqxjkvwybfgpmucdhlrsntioae') await page.keyboard.press(letter);
  await expect(page.locator('.ending')).toBeVisible();
  await saved(page);
  const code = await makeRoom(page, 'Ana');
  const guest = await guestIn(page, 'Ben');
  guest.deal('pairs', 'turns', { cards: EIGHT_CARDS, players: [{}, {}] });

  await copyPlayer(page, other);
  await other.goto('#/');
  await link(other, /Ana’s room/).click();
  await addList(page, WOODLAND);
  await page.goto('#/');
  await link(page, /Ana’s room/).click();
  // Ana is one person on both devices, and plays her seat on either.
  for (const device of [page, other]) await link(device, /Your turn Pairs/).click();
  await card(other, 0).press('Enter');
  await expect(faceDown(page)).toHaveCount(7);
  for (const device of [page, other]) await link(device, 'Back to the room').click();
  for (const device of [page, other]) {
    await expect(device.locator('.people bdi')).toHaveText(['Ana', 'Ben']);
    const results = device.getByRole('row', { name: /Hangman/ }).getByRole('cell');
    await expect(results).toHaveText([/^(Lost|\d+)$/, '–']);
  }
  await button(page, 'Send a set').click();
  await button(page, /Woodland/).click();
  await button(other, /Add “Woodland/).click();
  await expect(announced(other)).toHaveText('It is with your sets now.');
  await button(other, 'Leave the room').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Leave the room' }).click();
  const members = () => guest.room.read('member', v.object({ hasLeft: v.optional(v.boolean()) }));
  await until(() => members().some(({ value }) => value.hasLeft));
  await expect(link(other, /Ana’s room/)).toHaveCount(0);
  await other.goto(`#/join/${code}`);
  await button(other, 'Join as Ana').click();
  await expect(link(other, /Your turn Pairs/)).toBeVisible();
});

test('playing alone loads none of this, and a site with no relay says so', async ({ page }) => {
  const [sockets, scripts] = [[], []];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  page.on(
    'response',
    // A script that is still arriving when the page is left has no text.
    (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')),
  );
  const hasClient = async () => (await Promise.all(scripts)).join().includes('mqtt');
  await page.goto('');
  await page.locator('a[href="#/2048"]').click();
  await page.locator('.frame').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.goto('#/settings');
  await button(page, 'Link another device').waitFor();
  expect([sockets, await hasClient()]).toEqual([[], false]);
  const served = await serveBuild(undefined, ['--no-relay']);
  try {
    await page.goto(`${served.url}#/together`);
    await expect(page.getByRole('alert')).toContainText('This site has no relay');
    await page.goto(`${served.url}#/link/7K2M-Q9XD-4HWA`);
    await expect(page.getByText('devices cannot be linked')).toBeVisible();
    await expect(button(page, 'Save a backup')).toBeVisible();
    expect([sockets, await hasClient()]).toEqual([[], true]);
  } finally {
    await served.stop();
  }
});
