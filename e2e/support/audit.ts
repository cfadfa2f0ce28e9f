import type { Page } from '@playwright/test';
import axe from 'axe-core';

export const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Call it before the page is opened. axe keeps real timers, since some screens stop the clock. */
export async function auditorFor(page: Page) {
  await page.addInitScript(
    'window.realTimers = [setTimeout.bind(window), clearTimeout.bind(window)]',
  );
  let injected: Promise<unknown> | undefined;
  /** What axe finds, a line for each element. */
  return async (runOnly: axe.RunOnly) => {
    await (injected ??= page.evaluate(
      `((setTimeout, clearTimeout) => { ${axe.source}\n })(...realTimers)`,
    ));
    return page.evaluate(async (runOnly) => {
      const options = { runOnly, resultTypes: ['violations'], preload: false };
      const { violations } = await window.axe.run(document, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
      );
    }, runOnly);
  };
}

/** What makes the page or a dialog scroll sideways, and any control or text cut off at a side. */
export function overflowing(page: Page) {
  return page.evaluate(() => {
    const root = document.documentElement;
    const scrolls = (box: Element) => box.scrollWidth > box.clientWidth + 1;
    // A wide table may scroll within a box of its own.
    const inScroller = (box: Element | null) =>
      box !== null &&
      ((scrolls(box) && getComputedStyle(box).overflowX === 'auto') ||
        inScroller(box.parentElement));
    const cutOff = [...document.querySelectorAll('button, a, input, select, h1, h2, h3, p')].filter(
      (element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const outside = left < -1 || right > root.clientWidth + 1;
        const shown = width > 1 && element.checkVisibility({ visibilityProperty: true });
        return outside && shown && !element.closest('.unseen') && !inScroller(element);
      },
    );
    const scrolling = [root, ...document.querySelectorAll('.dialog-body')].filter(scrolls);
    const spilling = [...document.querySelectorAll('.button, .figure, .menu-item')].filter(scrolls);
    return [...scrolling, ...cutOff, ...spilling].map((element) => element.outerHTML.slice(0, 120));
  });
}
