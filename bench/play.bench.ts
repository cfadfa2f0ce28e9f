// How soon input reaches the screen in each game, with the CPU slowed. `-- play GAME` times one.
import type { Browser } from '@playwright/test';
import { arrows, game2048, hangman, klotski, memoria, pairs } from './browser/scripts.ts';
import {
  EMPTY_PAGE,
  open,
  play,
  rounded,
  SLOWDOWN,
  withBrowser,
  type Script,
  type Tab,
} from './browser/session.ts';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds: by the clock, and of the thread's own CPU time. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly interactionId?: number; readonly duration: number } };
}

const PAUSE_MILLIS = 150;
const BOARD = [
  [0, 0, 2, 0],
  [0, 0, 'cat:5', 2],
  [0, 0, 0, 4],
  [0, 0, 0, 8],
];
const SCRIPTS = [
  pairs(18, 10),
  memoria(8),
  klotski('ABBC/DBBE/FGHI/JKLM/N..O'),
  game2048(BOARD, arrows(40)),
  hangman('the quick brown fox', 'tahedqugicjkblromwnpfx'),
];

function percentile(values: readonly number[], share: number): number {
  return rounded(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN, 0);
}

/** A tap or a key is several events. Its slowest, from the input to the frame, stands for it. */
function latencies(timings: readonly TraceEvent[]): number[] {
  const slowest = new Map<number, number>();
  for (const { interactionId = 0, duration } of timings.flatMap(({ args }) => args.data ?? [])) {
    if (interactionId > 0)
      slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0));
  }
  return [...slowest.values()];
}

async function measure(browser: Browser, tab: Tab, steps: Script['steps']): Promise<object> {
  await tab.page.waitForTimeout(1000);
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await browser.startTracing(tab.page, { categories, path: process.env.PARLOUR_TRACE });
  await play(tab, steps, PAUSE_MILLIS);
  await tab.page.waitForTimeout(1000);
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await tab.page.close();

  const timings = trace.traceEvents.filter(({ name }) => name === 'EventTiming');
  const tasks = trace.traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === timings[0]?.pid && tid === timings[0].tid,
  );
  const waits = latencies(timings);
  return {
    inputs: waits.length,
    'to screen, median': percentile(waits, 0.5),
    'to screen, p95': percentile(waits, 0.95),
    'longest task': percentile(
      tasks.map(({ dur = 0 }) => dur / 1000),
      1,
    ),
    'longest task, CPU': percentile(
      tasks.map(({ tdur = 0 }) => tdur / 1000),
      1,
    ),
    'tasks over 50': tasks.filter(({ tdur = 0 }) => tdur > 50_000).length,
  };
}

await withBrowser(async (newTab, browser) => {
  const empty = await newTab();
  await empty.page.goto(EMPTY_PAGE);
  const presses = Array.from({ length: 20 }, () => ({ press: /^Press/ }));
  const rows: Record<string, object> = { 'empty page': await measure(browser, empty, presses) };
  for (const script of SCRIPTS.filter(({ game }) => game === (process.argv[2] ?? game))) {
    const tab = await newTab();
    await open(tab, script);
    rows[`${script.game} `] = await measure(browser, tab, script.steps);
  }
  console.log(`Milliseconds, with the CPU slowed ${SLOWDOWN} times. The aim is 50 at most.`);
  console.table(rows);
});
