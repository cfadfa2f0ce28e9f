// Rooms, classes and homework that release 0.1.0 began go on.
import { card, playTurns } from './support/pairs.ts';
import { addPlayer, choosePlayer } from './support/players.ts';
import { fillRelay, released, releasedJson, restoreReleased, test } from './support/released.ts';
import { upload } from './support/files.ts';
import { button, expect, saved } from './support/test.ts';
import { link } from './support/words.ts';

const ROOM = releasedJson('room-links.json');

const banner = (page) => page.locator('.table-banner');
const people = (page) => page.locator('.people li');
const row = (page, name) => page.getByRole('row').filter({ hasText: name });
const inDialog = (page, name) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true });
const lane = (page, name) => page.getByRole('listitem').filter({ hasText: name });

async function expectResults(page, count) {
  await saved(page);
  await page.goto('#/progress');
  await expect(page.getByRole('region', { name: 'History' }).getByRole('link')).toHaveCount(count);
}

/** Ben matches the cow that he had turned, and then every other pair. */
async function finishPairs(ben) {
  await ben.goto(ROOM.turns);
  await expect(banner(ben)).toContainText('Your turn');
  await card(ben, 12).press('Enter');
  await ben.keyboard.press('c');
  await playTurns(ben, '0-9 1-3 2-8 4-14 5-11 6-7 10-13');
  await ben.locator('.ending').waitFor();
}

/** Ben plays on from his three moves until Ana sees him get further. */
async function raceOn(ana, ben) {
  for (const page of [ana, ben]) await page.goto(ROOM.race);
  await expect(ana.locator('.lanes li')).toHaveText([/Ana/, /Ben/]);
  await expect(ben.locator('.table-race')).toBeVisible();
  const before = await lane(ana, 'Ben').getAttribute('style');
  for (const key of ['Left', 'Down', 'Right', 'Down', 'Left', 'Down', 'Right', 'Down']) {
    await ben.keyboard.press(`Arrow${key}`);
  }
  await expect(lane(ana, 'Ben')).not.toHaveAttribute('style', before);
}

async function managePlayer(page, name, action) {
  await page.goto('#/settings');
  await button(page, `Edit ${name}`).click();
  await button(page, action).click();
}

test.describe('a room', () => {
  test.beforeEach(({ site }) => fillRelay(site, 'relay.json'));

  test('Ben finishes his turn, each gets one result, and the race goes on', async ({ device }) => {
    const [ana, ben] = [await device('host'), await device('guest')];
    await ben.goto('#/');
    await expect(link(ben, /Ana’s room/)).toContainText('Your turn');
    await ana.goto(ROOM.room);
    await expect(people(ana)).toHaveText(['Ana Here', 'Ben Here']);
    await expect(ana.getByText('Pets')).toBeVisible();
    await ana.goto(ROOM.turns);
    await expect(banner(ana)).toContainText('Ben is playing');
    await finishPairs(ben);
    for (const page of [ana, ben]) {
      await page.locator('.ending').waitFor();
      await saved(page);
      await page.reload();
      await page.locator('.ending').waitFor();
      await expectResults(page, 1);
    }
    await raceOn(ana, ben);
  });

  test('Ben keeps his seats when he is deleted, restored and joined', async ({ device }) => {
    const [ana, ben] = [await device('host'), await device('guest')];
    await ana.goto(ROOM.room);
    await addPlayer(ben, 'Benji');
    await ben.goto(ROOM.room);
    await button(ben, 'Join as Benji').click();
    await expect(people(ana)).toHaveText([/Ana/, /Ben /, /Benji/]);

    await managePlayer(ben, 'Ben', 'Delete player');
    await expect(ben.locator('dialog[open]')).toHaveCount(2);
    await inDialog(ben, 'Delete player').click();
    await expect(button(ben, 'Edit Ben')).toHaveCount(0);
    await ben.goto(ROOM.room);
    await expect(people(ana)).toHaveText([/Ana/, /Benji/]);
    await ben.goto('#/deleted');
    await button(ben, 'Restore Ben').click();
    await choosePlayer(ben, 'Ben');
    await expect(link(ben, /Ana’s room/)).toContainText('Your turn');
    await expect(people(ana)).toHaveCount(3);

    await choosePlayer(ben, 'Benji');
    await managePlayer(ben, 'Ben', 'Join with another player…');
    await inDialog(ben, 'Join').click();
    await expect(button(ben, 'Edit Ben')).toHaveCount(0);
    await finishPairs(ben);
    await expect(people(ana)).toHaveText([/Ana/, /Benji/]);
    await expectResults(ben, 1);
    await raceOn(ana, ben);
  });

  test('restored on new devices, Ana and Ben are the same two people', async ({ device }) => {
    for (const name of ['host', 'guest']) {
      const page = await device();
      await restoreReleased(page, name);
      await page.goto(ROOM.room);
      await expect(people(page)).toHaveText(['Ana Here', /^Ben/]);
      await expect(page.locator(`a[href="${ROOM.turns}"]`)).toContainText(
        name === 'guest' ? /Your turn.*device/ : 'Waiting for Ben',
      );
      await page.goto('#/');
      await expect(link(page, /Ana’s room/)).toBeVisible();
    }
  });
});

test('another player sees nothing of the class, and cannot undo a deletion in it', async ({
  device,
}) => {
  const page = await device('teacher');
  await page.goto('#/class');
  await link(page, 'Dev').click();
  await button(page, 'Rename').waitFor();
  await button(page, 'Delete').click();
  await inDialog(page, 'Delete').click();
  await button(page, 'Undo').waitFor();
  await addPlayer(page, 'Tom');
  // Counted at once, since a toast also goes by itself.
  expect(await button(page, 'Undo').count()).toBe(0);
  await expect(link(page, /Year 4/)).toHaveCount(0);
  await page.goto(releasedJson('class-links.json').handIn);
  await expect(page.getByRole('alert')).toContainText('another class');
});

for (const form of ['database', 'backup']) {
  test(`a class and a pupil's homework go on from a ${form}`, async ({ site, device }) => {
    async function open(name) {
      const page = await device(form === 'database' ? name : undefined);
      if (form === 'backup') await restoreReleased(page, name);
      await page.goto('#/');
      return page;
    }
    await fillRelay(site, 'class-relay.json');
    const teacher = await open('teacher');
    await link(teacher, /Year 4.*1 of 4 handed in/).click();
    await link(teacher, /Week 1/).click();
    await expect(row(teacher, 'Ana')).toContainText('Right later owle');
    await expect(row(teacher, 'Ben')).toContainText('50% done');
    await button(teacher, 'Take in work').click();
    await upload(teacher, released('hand-in.txt'), () => button(teacher, 'Open files').click());
    await expect(teacher.getByRole('dialog')).toContainText('Chloé: taken in');
    await button(teacher, 'Close').click();
    await expect(row(teacher, 'Chloé')).toContainText('Right later hene');
    await button(teacher, 'Projector').click();
    await link(teacher, 'Hangman').click();
    await expect(teacher.getByRole('group', { name: 'Games won' })).toHaveText('1 0');

    // Ben finishes while the homework is in Recently deleted.
    await teacher.goto('#/class');
    await link(teacher, /Week 1.*2 of 4/).click();
    await teacher.getByRole('table').waitFor();
    await button(teacher, 'Delete').click();
    await inDialog(teacher, 'Delete').click();
    await teacher.goto('#/deleted');

    const ben = await open('pupil');
    await link(ben, /Week 1.*50% done/).click();
    await link(ben, /Spelling/).click();
    for (const word of ['hen', 'fox', 'owl', 'hen']) {
      await ben.locator('.frame:not(:has(.ending))').waitFor();
      await ben.getByLabel('Your spelling').or(button(ben, 'Try again')).first().waitFor();
      if (await button(ben, 'Try again').isVisible()) await button(ben, 'Try again').click();
      await ben.getByLabel('Your spelling').fill(word);
      await ben.keyboard.press('Enter');
      await ben.locator('.ending .button-primary').click();
    }
    await ben.getByRole('heading', { name: /All done/ }).waitFor();
    await expect(ben.locator('.homework-sending')).toHaveText('Sent');

    await button(teacher, 'Restore Week 1').click();
    await teacher.goto('#/class');
    await link(teacher, /Week 1.*3 of 4/).click();
    await expect(row(teacher, 'Ben')).toContainText('Right later hene');
    await expect(ben.locator('.homework-sending')).toHaveText('Your teacher has it');
  });
}
