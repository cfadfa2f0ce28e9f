import type { CDPSession, Page } from '@playwright/test';
import { handsOn, type Hands, type Point } from '../../e2e/support/steps.ts';

/** A finger rests on the glass about this long in a quick tap. */
const TAP_MILLIS = 60;
const DRAG_SHARES = [0.25, 0.5, 0.75, 1];

/** Hands that press by touch. Playwright's own touch screen cannot drag. */
export function fingersOn(page: Page, devtools: CDPSession): Hands {
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...at: Point[]): Promise<unknown> =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: at.map(([x, y]) => ({ x, y })),
    });
  return {
    ...handsOn(page),
    async stroke(from, to) {
      await touch('touchStart', from);
      for (const share of to.join() === from.join() ? [] : DRAG_SHARES) {
        const part = (axis: 0 | 1): number => from[axis] + (to[axis] - from[axis]) * share;
        await touch('touchMove', [part(0), part(1)]);
      }
      await page.waitForTimeout(TAP_MILLIS);
      await touch('touchEnd');
    },
  };
}
