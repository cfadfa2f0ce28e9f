// What a long game, an idle game and a long run of games cost.
import { until } from '../e2e/support/steps.ts';
import { Playthrough } from '../src/engine/playthrough.ts';
import { unwrap } from '../src/engine/result.ts';
import { rules } from '../src/games/2048/rules.ts';
import { arrows, game2048, hangman, klotski, memoria, pairs } from './browser/scripts.ts';
import {
  EMPTY_PAGE,
  metric,
  open,
  play,
  rounded,
  SLOWDOWN,
  withBrowser,
  type Script,
  type Tab,
} from './browser/session.ts';

type NewTab = () => Promise<Tab>;

const LONG = 20_000;
const SHORT = 20;
const TIMED_MOVES = 40;
const IDLE_MILLIS = 2000;
const GAMES = 200;
const DIRECTIONS = ['left', 'down', 'right', 'up'];

/** Going round and round keeps a large board alive for a long time. */
function circling(board: unknown, length: number): Script & { last: unknown } {
  const log = new Playthrough(rules, unwrap(rules.parseSetup({ board, seed: 1 })));
  for (let turn = 0; log.moves.length < length; turn++) {
    if (log.status !== 'playing') throw new Error(`The game ended at move ${log.moves.length}.`);
    log.play(DIRECTIONS[turn % 4] ?? '');
  }
  return { game: '2048', setup: log.setup, moves: log.moves, steps: [], last: log.view.board };
}

async function timeMoves(newTab: NewTab, script: Script): Promise<object> {
  const tab = await newTab();
  await open(tab, script);
  await play(tab, arrows(TIMED_MOVES), 20);
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const before = await metric(tab, 'TaskDuration');
  await play(tab, arrows(TIMED_MOVES), 100);
  const seconds = (await metric(tab, 'TaskDuration')) - before;
  await tab.page.reload();
  const reopening = await until(tab.hands, `document.querySelector('.tray') && performance.now()`);
  await tab.page.close();
  return {
    'CPU a move, ms': rounded((seconds * 1000) / TIMED_MOVES),
    'reopening, ms': rounded(Number(reopening), 0),
  };
}

async function longGame(newTab: NewTab): Promise<void> {
  const start = Array.from({ length: 6 }, (_, row) => [row === 0 ? 2 : 0, 0, 0, 0, 0, 0]);
  // The short game starts from the long one's late position, so that both draw as many tiles.
  const short = circling(circling(start, LONG - SHORT).last, SHORT);
  console.log(`2048 on 6 × 6 with its autosave, with the CPU slowed ${SLOWDOWN} times`);
  console.table({
    [`move ${SHORT}`]: await timeMoves(newTab, short),
    [`move ${LONG}`]: await timeMoves(newTab, circling(start, LONG)),
  });
}

async function idle(newTab: NewTab, scripts: readonly Script[]): Promise<void> {
  const rows: Record<string, object> = {};
  for (const script of [undefined, ...scripts]) {
    const tab = await newTab();
    await (script ? open(tab, script) : tab.page.goto(EMPTY_PAGE));
    await play(tab, script?.steps.slice(0, 1) ?? [], 0);
    // A move's animations play out first. One that never ends stops the benchmark.
    await tab.page.waitForTimeout(2000);
    await until(
      tab.hands,
      `document.getAnimations().every((each) => each.playState !== 'running')`,
    );
    const read = (): Promise<number[]> =>
      Promise.all(['TaskDuration', 'ProcessTime'].map((name) => metric(tab, name)));
    const before = await read();
    await tab.page.waitForTimeout(IDLE_MILLIS);
    const [thread = NaN, whole = NaN] = (await read()).map((now, at) => now - (before[at] ?? NaN));
    rows[`${script?.game ?? 'empty page'} `] = {
      'main thread': rounded(thread * 1000),
      'whole page': rounded(whole * 1000),
    };
    await tab.page.close();
  }
  console.log(`Left alone after a move: milliseconds of CPU in ${IDLE_MILLIS}`);
  console.table(rows);
}

async function memory(newTab: NewTab, scripts: readonly Script[]): Promise<void> {
  const tab = await newTab();
  await tab.page.emulateMedia({ reducedMotion: 'reduce' });
  const rows: Record<string, object> = {};
  for (let played = scripts.length; played <= GAMES; played += scripts.length) {
    for (const script of scripts) {
      await open(tab, script);
      await play(tab, script.steps, 0);
    }
    if (played % 50 !== 0) continue;
    await tab.hands.evaluate(`location.hash = '#/'`);
    await tab.page.waitForTimeout(500);
    await tab.devtools.send('HeapProfiler.collectGarbage');
    rows[`${played} games`] = {
      'heap, MB': rounded((await metric(tab, 'JSHeapUsedSize')) / 1e6, 2),
      nodes: await metric(tab, 'Nodes'),
      listeners: await metric(tab, 'JSEventListeners'),
    };
  }
  console.log('Memory after collection, with the five games ended in turn');
  console.table(rows);
}

const NEARLY_OVER = [
  [8, 8, 512],
  [32, 64, 128],
  [64, 128, 256],
];
const quitting = memoria(3);

await withBrowser(async (newTab) => {
  await longGame(newTab);
  await idle(newTab, [
    pairs(8, 8),
    memoria(3),
    klotski('ABBC/DBBE/FGHI/JKLM/N..O'),
    game2048(
      [
        ['cat:5', 0, 2],
        [0, 0, 0],
        [0, 0, 2],
      ],
      arrows(1),
    ),
    hangman('elephant', 'z'),
  ]);
  await memory(newTab, [
    pairs(4, 1),
    { ...quitting, steps: [{ press: /^Menu$/ }, { press: /^End game$/ }] },
    klotski('ABCD/EFGH/IJKL/M.NN/O.NN'),
    game2048(NEARLY_OVER, [{ see: /^256$/ }, ...arrows(1), { see: /^No moves left$/ }]),
    hangman('ox', 'ox'),
  ]);
});
