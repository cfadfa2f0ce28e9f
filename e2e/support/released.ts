// Opens what release 0.1.0 recorded. `fixtures/format-2/full/README.md` says what each file holds.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { connectAsync } from 'mqtt';
import { serveBuild } from '../../scripts/served.ts';
import { upload } from './files.ts';
import { button, expect, test as base } from './test.ts';

/** Shortly after the recording. */
const RECORDED_AT = new Date('2026-12-31T15:00Z');

export const released = (name: string) => readFileSync(`e2e/fixtures/format-2/full/${name}`);

export const releasedJson = (name: string) => JSON.parse(released(name).toString());

export const test = base.extend<{
  /** The address of a site of this test's own, with an empty relay. */
  site: string;
  /** Opens a page on a recorded device, such as `host`, or on an empty one. */
  device: (name?: string) => Promise<Page>;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async site({}, use) {
    const served = await serveBuild();
    await use(served.url);
    await served.stop();
  },
  async device({ browser, site }, use) {
    const [contexts, faults] = [[], []];
    await use(async (name) => {
      const stored = name && JSON.parse(gunzipSync(released(`${name}.json.gz`)).toString());
      const origins = stored ? [{ origin: new URL(site).origin, ...stored }] : [];
      const storageState = { cookies: [], origins };
      const context = await browser.newContext({ baseURL: site, storageState, timezoneId: 'UTC' });
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(fault.error().stack));
      await context.clock.setSystemTime(RECORDED_AT);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** Fills a site's relay from a recording, such as `relay.json`. */
export async function fillRelay(site: string, name: string) {
  const client = await connectAsync(new URL('relay', site).href.replace(/^http/, 'ws'));
  for (const { topic, payload } of releasedJson(name)) {
    await client.publishAsync(topic, Buffer.from(payload, 'base64'), { qos: 1, retain: true });
  }
  await client.endAsync();
}

/** Restores a recorded device's backup, as the preview proposes. */
export async function restoreReleased(page: Page, name: string) {
  await page.goto('#/settings');
  await upload(page, released(`${name}.jsonl.gz`), () => button(page, 'Restore a backup…').click());
  await button(page, 'Restore').click();
  await expect(page.getByText(/restored/i).first()).toBeVisible();
}
