// How soon input reaches the screen in each game, with the CPU slowed. `-- play GAME` times one.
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

interface Watched {
  /** By interaction. A tap or a key is several events, and the slowest stands for it. */
  readonly inputs: Readonly<Record<number, number>>;
  readonly tasks: readonly number[];
}

/** The browser reports no input that is quicker than this, and rounds the rest to 8 ms. */
const LEAST_REPORTED = 16;
/** The page's own observers: a trace would add a quarter to what it measured. */
const WATCH = `globalThis.watched = { inputs: {}, tasks: [] };
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) watched.inputs[id] = Math.max(watched.inputs[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold: ${LEAST_REPORTED} });
  new PerformanceObserver((list) => {
    watched.tasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });`;

const SETTLE_MILLIS = 1500;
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

async function measure(tab: Tab, steps: Script['steps'], slowdown: number): Promise<object> {
  await tab.page.waitForTimeout(SETTLE_MILLIS);
  await tab.hands.evaluate(WATCH);
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await play(tab, steps, PAUSE_MILLIS);
  await tab.page.waitForTimeout(SETTLE_MILLIS);
  const { inputs, tasks } = (await tab.hands.evaluate('watched')) as Watched;
  await tab.page.close();
  const reported = Object.values(inputs);
  const waits = steps.map((_, index) => reported[index] ?? LEAST_REPORTED);
  return {
    inputs: waits.length,
    'to screen, median': percentile(waits, 0.5),
    'to screen, p95': percentile(waits, 0.95),
    'tasks over 50': tasks.length,
    'longest of those': Math.max(0, ...tasks),
  };
}

await withBrowser(async (newTab) => {
  const presses = Array.from({ length: 20 }, () => ({ press: /^Press/ }));
  for (const slowdown of [SLOWDOWN, 1]) {
    const empty = await newTab({ touch: true });
    await empty.page.goto(EMPTY_PAGE);
    const rows: Record<string, object> = { 'empty page': await measure(empty, presses, slowdown) };
    for (const script of SCRIPTS.filter(({ game }) => game === (process.argv[2] ?? game))) {
      const tab = await newTab({ touch: true });
      await open(tab, script);
      rows[`${script.game} `] = await measure(tab, script.steps, slowdown);
    }
    console.log(`Milliseconds, with the CPU at 1/${slowdown} of its speed`);
    console.table(rows);
  }
});
