import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { TestDevice, until } from '../scripts/relays/devices.ts';
import { serveBuild } from '../scripts/served.ts';
import { CLOSE_CODES } from '../src/engine/relay.ts';
import { handInLink, nameClass, pasteHandIns, pasteWords, setHomework } from './support/class.ts';
import { REGISTER, TWENTY_WORDS } from './support/class.ts';
import { twoSwitches } from './support/devices.ts';
import { makeDeck, noteSounds, recordTone } from './support/photos.ts';
import { button, expect, saved, test as base } from './support/test.ts';
import { link } from './support/words.ts';

const WORDS = 'Week 1\n\nowl - hunts at night\nfox - has a red coat';
const MARKUP = '=<b>Cy</b>';

const test = base.extend({
  /** Opens a page on another device. */
  async device({ browser, baseURL }, use) {
    const [contexts, faults] = [[], []];
    await use(async () => {
      contexts.unshift(await browser.newContext({ baseURL }));
      contexts[0].on('weberror', (fault) => faults.push(fault.error().stack));
      return contexts[0].newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const status = (page) => page.locator('.homework-sending');

async function sayName(page, name?) {
  if (name) await page.getByLabel('Your first name').fill(name);
  await button(page, 'That’s me').click();
  await link(page, /^Not /).waitFor();
}

const askedWord = async (page) =>
  (await page.getByText('hunts at night').count()) ? 'owl' : 'fox';

/** Finds both words, after which Hangman moves on by itself, or loses both with these letters. */
async function hangAll(page, losing?) {
  await link(page, /Hangman/).click();
  for (const done of [0, 1]) {
    await page.locator('.frame').getByText(`${done} of 2`).waitFor();
    await page.getByRole('img', { name: 'The word: blank, blank, blank.' }).waitFor();
    await page.keyboard.type(losing ?? 'owlfx');
    if (losing) await page.locator('.ending .button-primary').click();
  }
  await link(page, /Spelling/).waitFor();
}

/** Spells the word that is asked for, after a wrong try if `slips` has one for it. */
async function spell(page, slips = {}) {
  await page.locator('.frame:not(:has(.ending))').waitFor();
  const word = await askedWord(page);
  for (const typed of [slips[word] ?? [], word].flat()) {
    await page.getByLabel('Your spelling').fill(typed);
    await page.keyboard.press('Enter');
    if (typed !== word) await button(page, 'Try again').click();
  }
  await page.locator('.ending').waitFor();
}

async function spellAll(page, slips = {}) {
  await link(page, /Spelling/).click();
  for (const isAgain of [false, false, ...Object.keys(slips).map(() => true)]) {
    await spell(page, isAgain ? {} : slips);
    await page.locator('.ending .button-primary').click();
  }
  await page.getByRole('heading', { name: /All done/ }).waitFor();
}

test('a teacher whom the relay refuses is told wherever hand-ins are counted', async ({ page }) => {
  await page.routeWebSocket(/relay/, (line) =>
    line.onMessage(() => line.close({ code: CLOSE_CODES.roomDevices })),
  );
  await pasteWords(page, WORDS);
  await nameClass(page, ['Ana']);
  await setHomework(page, ['Hangman']);
  await page.goto('#/');
  await link(page, /Year 4.*This room is full/).click();
  await expect(page.getByRole('note').filter({ hasText: 'This room is full' })).toBeVisible();
});

test('a week with a relay: work comes back by itself, now or when next online', async ({
  page: teacher,
  device,
}) => {
  await pasteWords(teacher, WORDS);
  await nameClass(teacher, ['Ana', 'Ben', 'Chloé']);
  await teacher.getByRole('switch', { name: /coach/ }).uncheck();
  const address = await setHomework(teacher, ['Hangman', 'Spelling']);
  await button(teacher, 'Projector').click();
  const code = await teacher.locator('.lesson-code').innerText();

  const tablet = await device();
  await tablet.goto(address.replace(/#.*/, `#/join/${code.toLowerCase()}`));
  await sayName(tablet, 'ana');
  await expect(teacher.getByRole('listitem')).toHaveText(['Ana']);
  await hangAll(tablet);
  await expect(teacher.getByRole('heading', { name: '17% done' })).toBeVisible();
  await link(tablet, 'Home').click();
  await link(tablet, /Week 1.*50% done/).click();
  await spellAll(tablet, { owl: 'oul' });
  await expect(status(tablet)).toHaveText('Your teacher has it');

  await teacher.goto('#/settings');
  await teacher.reload();
  await link(tablet, 'Not ana?').click();
  await sayName(tablet, 'Ben');
  await hangAll(tablet, 'qzjkvbnmpy');
  await spellAll(tablet);
  await expect(status(tablet)).toHaveText('Sent');

  const phone = await device();
  let isCut = true;
  await phone.routeWebSocket(/relay/, (line) => (isCut ? line.close() : line.connectToServer()));
  await phone.goto(`${address}/for/Chloe`);
  await sayName(phone);
  await link(phone, /Hangman/).click();
  await phone.locator('.frame').waitFor();
  await phone.keyboard.type('owlfx');
  await expect(phone.getByText('1 of 2')).toBeVisible();
  await saved(phone);
  isCut = false;
  await phone.goto(address.replace(/#.*/, ''));

  await teacher.goto('#/');
  await link(teacher, /Year 4.*2 of 3 handed in/).click();
  await expect(status(tablet)).toHaveText('Your teacher has it');
  await link(teacher, /Week 1/).click();
  await expect(teacher.getByText('Still to come: Chloé')).toBeVisible();
  await expect(row(teacher, 'Ana')).toHaveText(/1 Right later oul Right first time/);
  await expect(row(teacher, 'Chloé')).toHaveText(/25% done0 Not reached\s+Not reached/);
  await teacher.getByRole('radio', { name: 'Hangman' }).check();
  await expect(row(teacher, 'Ben')).toHaveText(/0 Missed B, J, K.* Missed B, J, K/);

  await teacher.getByRole('radio', { name: 'Spelling' }).check();
  await button(teacher, 'Make these next week’s set').click();
  await expect(teacher.getByText('1 word · ')).toBeVisible();
  await expect(teacher.getByRole('switch', { name: /coach/ })).not.toBeChecked();

  await teacher.goBack();
  await button(teacher, 'Projector').click();
  await teacher.getByRole('radio', { name: '3' }).check();
  await link(teacher, 'Hangman').click();
  const score = teacher.getByRole('group', { name: 'Games won' });
  await teacher.getByRole('img', { name: 'The word: blank, blank, blank.' }).waitFor();
  // Every guess passes the turn on, so the second team finds all three letters.
  await teacher.keyboard.type((await askedWord(teacher)).replace(/(.)(.)(.)/, 'q$1zj$2kv$3'));
  await expect(teacher.locator('.ending h2')).toHaveText('Team Owl found the most letters.');
  await expect(score).toHaveText('0 1 0');
  await saved(teacher);
  await teacher.reload();
  await expect(score).toHaveText('0 1 0');
  await link(teacher, 'Projector').click();
  await link(teacher, 'Hangman').click();
  await expect(score).toHaveText('0 1 0');

  let earlier;
  const onRelay = async () => {
    const visitor = await TestDevice.on(`ws://${new URL(address).host}/relay`);
    const room = await visitor.open(code, earlier);
    earlier = visitor;
    await until(() => room.caughtUp.value);
    const { length } = room.read('hand-in', v.unknown());
    await visitor.close();
    return length;
  };
  await expect.poll(onRelay).toBe(3);
  await teacher.goto('#/class');
  await link(teacher, 'Ben').click();
  await button(teacher, 'Delete').click();
  await teacher.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await button(teacher, 'Undo').click();
  await link(teacher, 'Ben').click();
  async function deleteForGood(name) {
    await teacher.getByRole('heading', { name, level: 1 }).waitFor();
    await button(teacher, 'Delete').click();
    await teacher.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await teacher.goto('#/deleted');
    await button(teacher, `Delete ${name} for good`).click();
    await button(teacher, 'Delete for good').click();
  }
  await deleteForGood('Ben');
  await expect.poll(onRelay).toBe(2);
  await teacher.goto('#/class');
  await link(teacher, /Week 1/).click();
  await deleteForGood('Week 1');
  await expect.poll(onRelay).toBe(0);
});

test('a reloaded tab stays in its pupil’s work when another pupil has opened theirs', async ({
  page: teacher,
  device,
}) => {
  await pasteWords(teacher, WORDS);
  await nameClass(teacher, ['Ana', 'Ben']);
  const address = await setHomework(teacher, ['Hangman']);
  const ana = await device();
  const ben = await ana.context().newPage();
  for (const [name, tab] of Object.entries({ Ana: ana, Ben: ben })) {
    await tab.goto(`${address}/for/${name}`);
    await sayName(tab);
    await link(tab, /Hangman/).click();
    await expect(tab.locator('.run-banner')).toContainText(name);
    await saved(tab);
  }
  await ana.reload();
  await expect(ana.locator('.run-banner')).toContainText('Ana');
});

/** The relay needs the real time, and two switches need no clock. */
async function switchesOn(page) {
  const press = await twoSwitches(page);
  await page.clock.setSystemTime(Date.now());
  await page.clock.resume();
  return press;
}

test('by switch, homework with a photo and a voice is set, done and settled', async ({
  page: teacher,
  device,
}) => {
  await makeDeck(teacher, ['Bo']);
  await recordTone(teacher, 'Bo');
  await button(teacher, 'Done').click();
  await button(teacher, 'Set as homework').click();
  await nameClass(teacher, ['Ana', 'Ben']);
  const address = await setHomework(teacher, ['Look through', 'Spelling']);

  const tablet = await device();
  await tablet.addInitScript(noteSounds);
  const press = await switchesOn(tablet);
  await tablet.goto(`${address}/for/Benny`);
  await tablet.locator('.picture-photo img').waitFor();
  await press(button(tablet, 'That’s me'));
  await press(link(tablet, /Look through/));
  await expect.poll(() => tablet.evaluate(() => window.secondsHeard)).toBeGreaterThan(0.5);
  await press(button(tablet, 'Start'));
  await press(link(tablet, /Spelling/));
  for (const name of ['B', 'o', 'Check']) await press(button(tablet, name));
  await expect(status(tablet)).toHaveText('Your teacher has it');

  const choose = await switchesOn(teacher);
  await teacher.goto('#/class');
  await choose(button(teacher, 'Whose work is this?'));
  await choose(button(teacher, 'Ben'));
  await choose(link(teacher, /1 of 2 handed in/));
  await expect(row(teacher, 'Ben')).toHaveText(/1 Right first time/);
});

test('a week with no relay: work comes by camera, file and link', async ({
  page: teacher,
  device,
}) => {
  const served = await serveBuild(undefined, ['--no-relay']);
  try {
    await pasteWords(teacher, WORDS, served.url);
    await nameClass(teacher, ['Ana', 'Ben', MARKUP]);
    const address = await setHomework(teacher, ['Look through', 'Spelling']);
    await link(teacher, 'Results').click();
    const tablet = await device();
    async function doHomework(slips?) {
      await link(tablet, /Look through/).click();
      await tablet.locator('.top-bar').getByRole('button').click();
      await spellAll(tablet, slips);
      const download = tablet.waitForEvent('download');
      await button(tablet, 'Save as a file').click();
      return (await download).path();
    }

    await tablet.goto(`${address}/for/Ana`);
    await sayName(tablet);
    const first = await doHomework({ fox: '=<i>focks' });
    const shown = await tablet.getByRole('img', { name: 'QR code of your work' }).screenshot();
    await teacher.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
        setInterval(() => canvas.getContext('2d').drawImage(picture, 90, 40), 100);
        navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
      },
      [...shown],
    );
    await button(teacher, 'Take in work').click();
    await button(teacher, 'Scan codes').click();
    await expect(teacher.getByRole('dialog')).toContainText('Ana: taken in', { timeout: 20_000 });

    await button(tablet, 'Do it again').click();
    const second = await doHomework();
    const chooser = teacher.waitForEvent('filechooser');
    await button(teacher, 'Open files').click();
    await (await chooser).setFiles([first, second]);
    await expect(teacher.getByRole('dialog')).toContainText(/Ana: taken in.*Ana: already here/);
    await button(teacher, 'Close').click();
    await expect(row(teacher, 'Ana')).toHaveText([/=<i>focks/, /Attempt 2/]);

    for (const name of ['Ben', MARKUP]) {
      await link(tablet, /^Not /).click();
      await sayName(tablet, name);
      await teacher.goto(readFileSync(await doHomework(), 'utf8'));
    }
    await expect(teacher.getByRole('heading', { name: '3 of 3 handed in' })).toBeVisible();
    const download = teacher.waitForEvent('download');
    await button(teacher, 'Export CSV').click();
    expect(
      readFileSync(await (await download).path(), 'utf8')
        .split('\r\n')
        .slice(1, 3),
    ).toEqual([
      `"'${MARKUP}","","Spelling",2,"Right first time","Right first time"`,
      '"Ana","","Spelling",1,"Right first time","Right later: =<i>focks"',
    ]);

    // A teacher who tries the link becomes a pupil, and is shown the way back.
    await teacher.goto(address);
    await sayName(teacher, 'Ms Lee');
    await teacher.goto(`${served.url}#/class`);
    await button(teacher, 'Ms Lee: change player').waitFor();
    await expect(teacher.getByText('Year 4')).toHaveCount(0);
    await button(teacher, 'Ms Lee: change player').click();
    await button(teacher, 'Player 1').click();
    await link(teacher, 'Year 4').click();
    await expect(link(teacher, /3 of 3 handed in/)).toBeVisible();
  } finally {
    await served.stop();
  }
});

test('a whole class: bad hand-ins, a name claimed twice, one printed page, a backup, deleting', async ({
  page,
  device,
}) => {
  await pasteWords(page, TWENTY_WORDS.join('\n'));
  await nameClass(page, REGISTER);
  const address = await setHomework(page, ['Spelling']);
  await link(page, 'Results').click();
  const [ana, ben, ...others] = REGISTER.map((name, skill) => handInLink(address, name, skill));
  const altered = ben.replace(/.{4}$/, 'AAAA');
  const claim = handInLink(address, 'Ana', 99, 'another device');
  await pasteHandIns(page, [ana, ben.slice(0, -30), altered, ...others, claim]);
  await expect(page.getByRole('alert')).toHaveText([/^3: .* altered/, /^2: .* cut off/]);
  await button(page, 'Close').click();
  await expect(row(page, /^Ana/)).toHaveCount(2);
  await button(page, 'Whose work is this?').click();
  await button(page, 'Ben').click();
  await expect(page.getByRole('heading', { name: '35 of 35 handed in' })).toBeVisible();
  await expect(row(page, /^Ana/)).toHaveCount(1);
  const sheets = await page.pdf({ preferCSSPageSize: true, path: test.info().outputPath('a.pdf') });
  expect(sheets.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  await link(page, /^Ana/).click();
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('ben');
  await expect(page.getByRole('alert')).toContainText('twice');
  await page.getByRole('textbox', { name: 'Name' }).fill('Anna');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Anna');
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(link(page, /34 of 34 handed in/)).toBeVisible();

  await page.goto('#/settings');
  const download = page.waitForEvent('download');
  await button(page, 'Save a backup').click();
  const laptop = await device();
  await laptop.goto(ben);
  await expect(laptop.getByRole('alert')).toContainText('another class');
  await laptop.goto(ben.replace(/#.*/, '#/settings'));
  const chooser = laptop.waitForEvent('filechooser');
  await button(laptop, /^Restore a backup/).click();
  await (await chooser).setFiles(await (await download).path());
  await laptop.getByRole('dialog').locator('.button-primary').click();
  await expect(laptop.getByText(/restored/i).first()).toBeVisible();
  await laptop.goto(ben);
  await expect(laptop.getByText('Another device also says it is Ben')).toBeVisible();
  await button(laptop, 'Whose work is this?').click();
  for (const name of ['Whose work is this?', 'Delete “Ben”?']) {
    await laptop.getByRole('dialog', { name }).getByRole('button', { name: 'Delete' }).click();
  }
  await expect(row(laptop, /^Ben/)).toHaveCount(1);

  await link(laptop, 'Year 4').click();
  await button(laptop, 'New class').waitFor();
  await button(laptop, 'Delete').click();
  await laptop.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await saved(laptop);
  await laptop.goto(ben);
  await expect(laptop.getByRole('alert')).toContainText('“Year 4” is in Recently deleted');
});
