import { chromium, type CDPSession, type Page } from '@playwright/test';
import { loadavg } from 'node:os';
import { fingersOn } from './fingers.ts';
import { handsOn, perform, until, type Hands, type Step } from '../../e2e/support/steps.ts';
import { launchOptions } from '../../scripts/browser.ts';
import { serveBuild } from '../../scripts/served.ts';
import { makeCode } from '../../src/engine/link.ts';
import { unwrap } from '../../src/engine/result.ts';

/** A game to open, and what to do in it. */
export interface Script {
  readonly game: string;
  readonly setup: unknown;
  readonly moves?: readonly string[];
  readonly steps: readonly Step[];
}

export interface Tab {
  readonly page: Page;
  readonly hands: Hands;
  readonly devtools: CDPSession;
}

interface TabOptions {
  readonly touch?: boolean;
  /** The address of another build of the site. */
  readonly url?: string | undefined;
}

export const SLOWDOWN = 4;

/** The baseline: a page whose one button changes its own text. */
export const EMPTY_PAGE = `data:text/html,<meta name=viewport content=width=device-width><button onclick="this.textContent='Press '+Date.now()">Press</button>`;

/** Runs a benchmark against the built site, and says how busy the machine was. */
export async function withBrowser(
  run: (newTab: (options?: TabOptions) => Promise<Tab>) => Promise<void>,
): Promise<void> {
  const served = await serveBuild();
  const browser = await chromium.launch(launchOptions());
  async function newTab({ touch = false, url = served.url }: TabOptions = {}): Promise<Tab> {
    const viewport = { width: 390, height: 780 };
    const phone = { viewport, hasTouch: touch, isMobile: touch };
    const site = { baseURL: url, locale: 'en-GB', serviceWorkers: 'block' } as const;
    const page = await browser.newPage({ ...phone, ...site });
    await page.goto(url);
    const devtools = await page.context().newCDPSession(page);
    return { page, hands: touch ? fingersOn(page, devtools) : handsOn(page), devtools };
  }
  try {
    await run(newTab);
    console.log(`Chromium ${browser.version()}. Load average: ${loadavg()[0]?.toFixed(1)}`);
  } finally {
    await browser.close();
    await served.stop();
  }
}

export async function open({ hands }: Tab, { game, setup, moves = [] }: Script): Promise<void> {
  const code = unwrap(makeCode({ format: 1, game, setup, moves }));
  await hands.evaluate(`location.hash = '#/play/${code}'`);
  await until(hands, `location.hash === '#/${game}' && !!document.querySelector('.frame')`);
}

/** Takes the steps with a pause after each, as a quick player would. */
export async function play(tab: Tab, steps: readonly Step[], millis: number): Promise<void> {
  for (const step of steps) {
    await perform(tab.hands, step);
    await tab.page.waitForTimeout(millis);
  }
}

const counting = new WeakSet<CDPSession>();

/** One of Chromium's counters. Its durations are seconds of the main thread's CPU time. */
export async function metric({ devtools }: Tab, name: string): Promise<number> {
  // Counting has a cost of its own, so it starts with the first reading.
  if (!counting.has(devtools))
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  counting.add(devtools);
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find((each) => each.name === name)?.value ?? NaN;
}

export function rounded(value: number, decimals = 1): number {
  return Number(value.toFixed(decimals));
}
