import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findFirefox, launchOptions } from '../../scripts/browser.ts';
import { handsOn, type Hands } from '../support/steps.ts';

export interface Driver extends Hands {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

const WINDOW = { width: 1024, height: 700 };

function driverOf(browser, page): Driver {
  return {
    ...handsOn(page),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function Chromium() {
  const browser = await chromium.launch(launchOptions());
  return driverOf(browser, await browser.newPage({ viewport: WINDOW, locale: 'en-GB' }));
}

async function Firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: WINDOW,
    timeout: 120_000,
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
  });
  return driverOf(browser, await browser.newPage());
}

/** WebKitGTK has no headless mode, so it is given a screen that nobody sees. */
async function WebKit(): Promise<Driver> {
  const port = await findFreePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1280x900x24'];
  const server = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LC_ALL: 'C.UTF-8', LANGUAGE: 'en' },
  });
  const stop = () => void process.kill(-server.pid);
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 60_000);
    const browser = await new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await browser.manage().window().setRect(WINDOW);
    return {
      evaluate: (script) => browser.executeScript(`return ${script}`),
      key: (name) =>
        browser
          .actions()
          .sendKeys(Key[name.replace('Arrow', '').toUpperCase()] ?? name)
          .perform(),
      stroke: ([x, y], to) =>
        browser
          .actions()
          .move({ x, y, duration: 0 })
          .press()
          .move({ x: to[0], y: to[1] })
          .release()
          .perform(),
      open: (url) => browser.get(url),
      reload: () => browser.navigate().refresh(),
      screenshot: async () => Buffer.from(await browser.takeScreenshot(), 'base64'),
      close: () => browser.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = { Chromium, Firefox, WebKit };
