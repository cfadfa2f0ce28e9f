import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { card, findEveryPair } from './support/pairs.ts';
import { captionBox, choose, fileOf, makeDeck, SECRET, twoTone } from './support/photos.ts';
import { announced, button, expect, saved, test, turnOn } from './support/test.ts';

const faceDown = (page) => page.getByRole('button', { name: /face down/ });

/** The first card's corners, clockwise from the top left, as r for red and b for blue. */
function corners(page) {
  return page
    .locator('.photo-tile img')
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

async function deckFile(page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Save as a file').click();
  const download = await downloading;
  return fileOf(download.suggestedFilename(), readFileSync(await download.path()));
}

/** Every picture in storage, as text to search. */
function storedPictures(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const db = await settled(indexedDB.open('parlour'));
    const records = await settled(db.transaction('photos').objectStore('photos').getAll());
    const jpegs = records.flatMap(({ whole, card }) => [whole, card]);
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
  expect(pictures.map(({ size }) => size)).toEqual([
    [1200, 1600],
    [624, 800],
  ]);
  const sent = Object.values(unzipSync((await deckFile(page)).buffer)).map((file) =>
    Buffer.from(file).toString('latin1'),
  );
  expect(sent).toHaveLength(2);
  for (const text of [...pictures.map(({ text }) => text), ...sent]) {
    expect(text.includes(SECRET) || text.includes('Exif')).toBe(false);
  }
  await expect(button(page, 'Play Pairs')).toBeDisabled();
});

test('the frame moves by buttons, a tap or a drag, and the photo rotates', async ({ page }) => {
  await page.goto('#/photos');
  await choose(page, 'Choose photos', await twoTone(page));
  await expect.poll(() => corners(page)).toBe('rbbr');
  async function adjust(change, expected: string) {
    await button(page, 'Adjust Photo 1').click();
    await change();
    await button(page, 'Done').click();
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

test('a bar shows how far photos have got, and a deck stops at 100', async ({ page }) => {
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
  await choose(page, 'Choose photos', Array(101).fill(photo));
  const bar = page.getByRole('progressbar');
  await expect(bar).toHaveAccessibleName('Adding photo 3 of 101…');
  expect(await bar.evaluate(({ position }) => position)).toBeCloseTo(2.5 / 101, 4);
  await expect(bar).toBeInViewport();
  await expect(button(page, 'Play Pairs')).toBeEnabled();
  await page.evaluate(() => window.release());
  await expect(announced(page)).toHaveText('100 photos added.', { timeout: 90_000 });
  await expect(page.getByRole('alert')).toContainText('A deck holds 100 photos at most');
  await expect(page.getByRole('heading', { name: '100 photos' })).toBeVisible();
  await expect(bar).toHaveCount(0);
});

test('the camera makes a deck, and is then let go', async ({ page }) => {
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

test('a deck moves to another device as one file, and plays there', async ({ page, browser }) => {
  await makeDeck(page, ['Gran', '<b>Rex</b>']);
  await page.getByRole('textbox', { name: 'Deck name' }).fill('Us');
  const file = await deckFile(page);
  expect(file.name).toBe('Us.parlour.zip');

  const other = await browser.newPage();
  for (const added of ['2 photos added.', 'No photos were added.']) {
    await other.goto('#/photos');
    await choose(other, 'Open a deck file', file);
    await expect(announced(other)).toHaveText(added);
  }
  await expect(other.getByRole('heading', { name: 'Us' })).toBeVisible();
  await button(other, 'Pairs with captions').click();
  await expect(faceDown(other)).toHaveCount(4);
  await expect(other.getByRole('main').locator('img')).toHaveCount(0);
  await button(other, 'Magic').click();
  for (const position of [0, 1]) await card(other, position).click();
  await expect(announced(other)).toHaveText(/^A pair: (Gran|<b>Rex<\/b>)!$/);
  await expect(other.getByRole('main').locator('img')).toHaveCount(1);
  await other.close();
});

test('deleting can be undone, and leaves a saved game its stand-ins', async ({ page }) => {
  await makeDeck(page, ['Gran', 'Rex']);
  const deckPage = page.url();
  await button(page, 'Remove Gran').click();
  await expect(captionBox(page, 1)).toHaveValue('Rex');
  await button(page, 'Undo').click();
  await expect(captionBox(page, 1)).toHaveValue('Gran');
  await button(page, 'Delete deck').click();
  await button(page, 'Undo').click();
  await page.getByRole('link', { name: /My photos/ }).click();
  await button(page, 'Play Pairs').click();
  await card(page, 0).click();
  await saved(page);
  await page.reload();
  await expect(card(page, 0)).toHaveAccessibleName(/Card 1, (Gran|Rex)/);

  await page.goto(deckPage);
  await button(page, 'Delete deck').click();
  await expect.poll(() => storedPictures(page)).toEqual([]);
  await page.goto('#/pairs');
  await expect(card(page, 0)).toHaveAccessibleName(/Card 1, Photo [12]/);
  await expect(card(page, 0)).toHaveText(/^[12]$/);
});

test('Memoria plays two photos, and offers them among its themes', async ({ page }) => {
  await makeDeck(page, ['Gran', 'Rex']);
  await button(page, 'Play Memoria').click();
  await expect(announced(page)).toContainText(/Gran|Rex/);
  await page.keyboard.press('Escape');
  await button(page, /End game/i).click();
  await button(page, 'My photos').click();
  await expect(page.getByRole('img', { name: /Gran|Rex/ })).toBeVisible();
});

test('gentle games keep to the photos until the carer goes back', async ({ page }) => {
  await turnOn(page, 'Gentle mode');
  await makeDeck(page, ['Gran', 'Rex']);
  await button(page, 'Play Memoria').press('Enter');
  await expect(announced(page)).toContainText(/Gran|Rex/);
  await page.goBack();
  await button(page, 'Play Pairs').press('Enter');
  const names = async () => {
    await card(page, 0).press('Enter');
    return card(page, 0).getAttribute('aria-label');
  };
  expect(await names()).toMatch(/Gran|Rex/);
  await card(page, 1).press('Enter');
  await page.keyboard.press('c');
  await findEveryPair(page, 4);
  await button(page, 'Play again').click();
  await expect(faceDown(page)).toHaveCount(4);
  expect(await names()).toMatch(/Gran|Rex/);

  await page.goto('#/photos');
  await button(page, 'Play Memoria').press('Enter');
  await expect(page.getByRole('main').locator('img[src$=".svg"]').first()).toBeVisible();
  await expect(page.locator('.photo-card')).toHaveCount(0);
});
