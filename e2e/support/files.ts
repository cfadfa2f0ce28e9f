import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';

/** The file that `act` makes the page hand over. */
export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFile(await download.path());
}

/** Gives this content to the file chooser that `act` opens. */
export async function upload(page: Page, content: string | Buffer, act: () => Promise<unknown>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), act()]);
  await chooser.setFiles({ name: 'chosen', mimeType: '', buffer: Buffer.from(content) });
}
