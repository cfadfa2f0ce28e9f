import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { card } from './support/pairs.ts';
import {
  captionBox,
  choose,
  fileOf,
  makeDeck,
  noteSounds,
  recordTone,
  SECRET,
  twoTone,
} from './support/photos.ts';
import { link } from './support/words.ts';
import { announced, button, expect, openSave, saved, test } from './support/test.ts';

/** The first card's corners, clockwise from the top left, as r for red and b for blue. */
function corners(page) {
  return page
    .locator('.set-item img')
    .first()
    .evaluate(async (image) => {
      await image.decode().catch(() => undefined);
      const pen = new OffscreenCanvas(10, 10).getContext('2d');
      pen.drawImage(image, 0, 0, 10, 10);
      const isRed = ([x, y]) => pen.getImageData(x, y, 1, 1).data[0] > 128;
      return [
        [0, 0],
        [9, 0],
        [9, 9],
        [0, 9],
      ]
        .map((at) => (isRed(at) ? 'r' : 'b'))
        .join('');
    });
}

async function setFile(page) {
  await button(page, 'Done').click();
  await button(page, 'Share').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Save the file').click();
  const download = await downloading;
  return fileOf(download.suggestedFilename(), readFileSync(await download.path()));
}

function storedItems(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const db = await settled(indexedDB.open('parlour'));
    const range = IDBKeyRange.bound(['set-items'], ['set-items', []]);
    return settled(db.transaction('rows').objectStore('rows').getAll(range));
  });
}

/** Every picture in storage, as text to search. */
function storedPictures(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const db = await settled(indexedDB.open('parlour'));
    const jpegs = await settled(db.transaction('media').objectStore('media').getAll());
    return Promise.all(
      jpegs.map(async (bytes) => {
        const { width, height } = await createImageBitmap(new Blob([bytes]));
        return { size: [width, height], text: new TextDecoder('latin1').decode(bytes) };
      }),
    );
  });
}

test('a photo is turned upright, scaled down and stripped of its metadata', async ({ page }) => {
  await page.goto('#/photos');
  const photo = await twoTone(page, { orientation: 6, width: 2400, height: 1800 });
  expect(photo.buffer.includes(SECRET)).toBe(true);
  await choose(page, 'Choose photos', photo);
  await expect.poll(() => corners(page)).toBe('rrbb');
  await saved(page);
  const pictures = await storedPictures(page);
  expect(pictures.map(({ size }) => size).sort()).toEqual([
    [1200, 1600],
    [624, 800],
  ]);
  const sent = Object.values(unzipSync((await setFile(page)).buffer)).map((file) =>
    Buffer.from(file).toString('latin1'),
  );
  expect(sent).toHaveLength(2);
  for (const text of [...pictures.map(({ text }) => text), ...sent]) {
    expect(text.includes(SECRET) || text.includes('Exif')).toBe(false);
  }
});

test('the frame moves by buttons, a tap or a drag, and the photo rotates', async ({ page }) => {
  await page.goto('#/photos');
  await choose(page, 'Choose photos', await twoTone(page));
  await expect.poll(() => corners(page)).toBe('rbbr');
  async function adjust(change, expected: string) {
    await button(page, 'Adjust Photo 1').click();
    await change();
    await page.getByRole('dialog').getByRole('button', { name: 'Done' }).click();
    await expect.poll(() => corners(page)).toBe(expected);
  }
  const picture = page.locator('.viewfinder');
  await adjust(() => button(page, 'Rotate').click(), 'rrbb');
  await adjust(async () => {
    await page.getByRole('slider', { name: 'Zoom' }).fill('4');
    for (let step = 0; step < 5; step++) await button(page, 'Move down').press('Enter');
  }, 'bbbb');
  await adjust(() => picture.click({ position: { x: 20, y: 20 } }), 'rrrr');
  await adjust(
    () =>
      picture.dragTo(picture, {
        sourcePosition: { x: 20, y: 20 },
        targetPosition: { x: 20, y: 250 },
      }),
    'bbbb',
  );
});

test('files that cannot be used are named, and the others still come in', async ({ page }) => {
  await page.goto('#/photos');
  await choose(page, 'Choose photos', [
    fileOf('IMG_1.HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0')),
    fileOf('<b>notes</b>.pdf', Buffer.from('%PDF-1.7')),
    fileOf('cloud.jpg', Buffer.alloc(0)),
    {
      name: 'vast.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>'),
    },
    await twoTone(page),
  ]);
  await expect(announced(page)).toHaveText('1 photo added.');
  await expect(page.getByRole('alert')).toHaveText([
    /“IMG_1.HEIC” is a HEIC photo.*Save it as JPEG/,
    /“<b>notes<\/b>.pdf” is not a picture/,
    /“cloud.jpg” is empty/,
    /“vast.svg” is larger than the limit of 250 megapixels/,
  ]);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(40 * 2 ** 20 + 1)], 'huge.jpg'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(page.getByRole('alert')).toHaveText('“huge.jpg” is larger than the limit of 40 MB.');
  await expect(page.getByRole('heading', { name: '1 photo' })).toBeVisible();
});

test('a pasted picture comes in, but not one of copied cells', async ({ page }) => {
  await page.goto('#/photos');
  await button(page, 'Choose photos').waitFor();
  const bytes = [...(await twoTone(page)).buffer];
  const paste = (text: string) =>
    page.evaluate(
      ({ bytes, text }) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.jpg'));
        if (text) clipboardData.setData('text/plain', text);
        const event = new ClipboardEvent('paste', {
          clipboardData,
          bubbles: true,
          cancelable: true,
        });
        return document.body.dispatchEvent(event) ? 'left to the browser' : 'taken';
      },
      { bytes, text },
    );
  expect(await paste('cat\tdog')).toBe('left to the browser');
  expect(await paste('')).toBe('taken');
  await expect(page.getByRole('heading', { name: '1 photo' })).toBeVisible();
  expect(await paste('')).toBe('taken');
  await expect(page.getByRole('heading', { name: '2 photos' })).toBeVisible();
  await expect.poll(() => corners(page)).toBe('rbbr');
});

test('a bar shows how far photos have got', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await page.goto('#/photos');
  const photo = await twoTone(page, { width: 8, height: 8 });
  // A photo is encoded twice, whole and as a card, so this holds up the third.
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    const held = new Promise((resolve) => (window.release = resolve));
    let calls = 0;
    HTMLCanvasElement.prototype.toBlob = async function (...wishes) {
      if (++calls > 4) await held;
      toBlob.apply(this, wishes);
    };
  });
  await choose(page, 'Choose photos', Array(4).fill(photo));
  await page.getByRole('heading', { name: '2 photos' }).waitFor();
  const bar = page.getByRole('progressbar');
  await expect(bar).toHaveAccessibleName('Adding photo 3 of 4…');
  await expect(bar).toBeInViewport();
  await page.evaluate(() => window.release());
  await expect(announced(page)).toHaveText('4 photos added.');
  await expect(bar).toHaveCount(0);
});

test('the camera makes a set, and is then let go', async ({ page }) => {
  await page.goto('#/photos');
  await page.evaluate(() => {
    const pen = document.createElement('canvas').getContext('2d');
    window.stream = pen.canvas.captureStream();
    setInterval(() => pen.fillRect(0, 0, 9, 9), 50);
    navigator.mediaDevices.getUserMedia = async () => window.stream;
  });
  await button(page, 'Take a photo').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Take a photo' }).click();
  await expect(page.getByRole('heading', { name: '1 photo' })).toBeVisible();
  expect(await page.evaluate(() => window.stream.active)).toBe(false);
});

test('photos and a recorded voice move to another device as one file, and play there', async ({
  page,
  browser,
}) => {
  await makeDeck(page, ['Gran', '<b>Rex</b>']);
  await page.getByLabel('Name').fill('Us');
  await recordTone(page, 'Gran');
  expect(await page.evaluate(() => window.microphone.active)).toBe(false);
  const file = await setFile(page);
  expect(file.name).toBe('Us.parlour.zip');

  const other = await browser.newPage();
  await other.addInitScript(noteSounds);
  for (const report of ['2 added, 0 changed.', 'Nothing was added or changed.']) {
    await other.goto('#/sets');
    await choose(other, 'Choose a file', file);
    await expect(announced(other)).toHaveText(report);
  }
  await link(other, 'Look through').click();
  await expect(other.getByRole('figure')).toHaveText('Gran');
  await expect.poll(() => other.evaluate(() => window.secondsHeard)).toBeGreaterThan(0.5);
  await button(other, 'Next').click();
  await expect(other.getByRole('figure')).toHaveText('<b>Rex</b>');
  await other.close();
});

test('deleting can be undone, and leaves a saved game its stand-ins', async ({ page }) => {
  await makeDeck(page, ['Gran', 'Rex']);
  await button(page, 'More for Gran').click();
  await button(page, 'Remove').click();
  await expect(captionBox(page, 1)).toHaveValue('Rex');
  await button(page, 'Undo').click();
  await expect(captionBox(page, 1)).toHaveValue('Gran');
  await button(page, 'Done').click();
  const setPage = page.url();
  const [, id] = /photo:1:(\w+)/.exec(JSON.stringify(await storedItems(page)));
  await openSave(page, 'pairs', { cards: [`photo:1:${id}`, `photo:1:${id}`, 'fox', 'fox'] }, [
    'pick 0',
  ]);
  await expect(card(page, 0)).toHaveAccessibleName(/Card 1, (Gran|Rex)/);

  await page.goto(setPage.replace('#/sets', '#/photos'));
  await button(page, 'Delete').click();
  await button(page, 'Undo').waitFor();
  await page.goto('#/pairs');
  await expect(card(page, 0)).toHaveAccessibleName(/Card 1, Photo 1/);
  await expect(card(page, 0)).toHaveText('1');
  await page.goto('#/deleted');
  await button(page, 'Empty Recently deleted').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
  await expect.poll(() => storedPictures(page)).toEqual([]);
});

test('a file comes back with a turned photo and a removal, which is asked about', async ({
  page,
  browser,
}) => {
  await page.goto('#/photos');
  await choose(page, 'Choose photos', [await twoTone(page), await twoTone(page)]);
  await captionBox(page, 2).fill('Rex');
  const other = await browser.newPage();
  await other.goto('#/sets');
  await choose(other, 'Choose a file', await setFile(page));
  await button(other, 'Edit').click();
  await button(other, 'Adjust Photo 1').click();
  await button(other, 'Rotate').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Done' }).click();
  await expect.poll(() => corners(other)).toBe('rrbb');
  await button(other, 'More for Rex').click();
  await button(other, 'Remove').click();

  await page.goto('#/sets');
  await choose(page, 'Choose a file', await setFile(other));
  await other.close();
  await expect(page.getByRole('dialog')).toContainText('no longer has “Rex”');
  await button(page, 'Remove').click();
  await expect(announced(page)).toHaveText('0 added, 1 changed, 1 removed.');
  await button(page, 'Edit').click();
  await expect.poll(() => corners(page)).toBe('rrbb');
  // The whole photo is behind the card, turned and framed as the card is.
  await button(page, 'Adjust Photo 1').click();
  expect(Number(await page.getByRole('slider', { name: 'Zoom' }).inputValue())).toBeGreaterThan(1);
  await page.getByRole('dialog').getByRole('button', { name: 'Done' }).click();
  await expect.poll(() => corners(page)).toBe('rrbb');
  await page.goto('#/deleted');
  await button(page, 'Restore Rex').click();
  await page.goto('#/sets');
  await expect(link(page, /2 photos/)).toBeVisible();
});
