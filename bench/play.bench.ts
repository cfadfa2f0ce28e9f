// How soon a whole move is drawn in each game, beside a page with one button, with the CPU slowed.
// `-- play GAME` measures one game, and `-- play screens` the other screens that take input.
// PARLOUR_BESIDE names another build's `dist` folder, to be measured in turns with this one.
import { allScreens } from '../e2e/support/screens.ts';
import { serveBuild } from '../scripts/served.ts';
import { INPUT_MILLIS, medianCost, percentile } from './browser/cost.ts';
import { everyGame, OTHER_SCREENS } from './browser/scripts.ts';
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

interface Timing {
  /** Milliseconds from each input to the end of the frame that shows it. */
  readonly waits: readonly number[];
  readonly longTasks: readonly number[];
}

/**
 * A move is whole in the first frame after the page's words or names have changed, which only a
 * render does. Starting an animation changes neither, and an announcement does not count. The wait
 * runs from the finger lifting or the key going down, until the main thread has painted that frame.
 */
const WATCH = `globalThis.watched = { waits: [], longTasks: [] };
  let inputAt;
  for (const type of ['pointerup', 'keydown'])
    addEventListener(type, ({ timeStamp }) => (inputAt = timeStamp), true);
  const isShown = ({ target, addedNodes, removedNodes }) =>
    ![target, target.parentElement, ...addedNodes, ...removedNodes].some((node) =>
      node?.matches?.('.tap-shield, [data-announcer], [data-announcer] *'));
  new MutationObserver((records) => {
    if (inputAt === undefined || !records.some(isShown)) return;
    const since = inputAt;
    inputAt = undefined;
    const note = () => watched.waits.push(performance.now() - since);
    requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' }));
  }).observe(document, {
    subtree: true, childList: true, characterData: true, attributeFilter: ['aria-label', 'aria-pressed'],
  });
  new PerformanceObserver((list) => {
    watched.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });`;

/** Until the longest opening is over: Memoria's cheer, and then its row being laid. */
const OPENING_MILLIS = 4000;
const SETTLE_MILLIS = 1500;
const ROUNDS = Number(process.env.PARLOUR_ROUNDS ?? 3);

async function time(tab: Tab, steps: Script['steps']): Promise<Timing> {
  await tab.hands.evaluate(WATCH);
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await play(tab, steps, INPUT_MILLIS);
  await tab.page.waitForTimeout(SETTLE_MILLIS);
  return (await tab.hands.evaluate('watched')) as Timing;
}

function timingRow(page: string, rounds: readonly Timing[]): object {
  const waits = rounds.flatMap((round) => round.waits);
  const longTasks = rounds.flatMap((round) => round.longTasks);
  return {
    page,
    inputs: waits.length,
    median: rounded(percentile(waits, 0.5), 0),
    'by round': rounds.map((round) => rounded(percentile(round.waits, 0.5), 0)).join(' '),
    p95: rounded(percentile(waits, 0.95), 0),
    'tasks over 50': longTasks.length,
    longest: Math.max(0, ...longTasks),
  };
}

interface Visit extends Pick<Script, 'steps'> {
  readonly name: string;
  /** Given for the other build. */
  readonly url?: string;
  open(tab: Tab): Promise<unknown>;
}

const ONE_BUTTON: Visit = {
  name: 'one button',
  steps: Array.from({ length: 30 }, () => ({ press: /^Press/ })),
  open: ({ page }) => page.goto(EMPTY_PAGE),
};

async function chosenVisits(choice: string | undefined): Promise<Visit[]> {
  if (choice !== 'screens') {
    return everyGame()
      .filter(({ game }) => game === (choice ?? game))
      .map((script) => ({ ...script, name: script.game, open: (tab) => open(tab, script) }));
  }
  return (await allScreens()).flatMap(([name, reach]) => {
    const steps = OTHER_SCREENS[name];
    return steps ? { name, steps, open: ({ page }: Tab) => reach(page) } : [];
  });
}

const besideFolder = process.env.PARLOUR_BESIDE;
const beside = besideFolder ? await serveBuild(`${besideFolder}/cli/parlour.js`) : undefined;

await withBrowser(async (newTab) => {
  /** Counting slows a page, so each measure has a fresh tab. */
  async function measure<Figures>(
    visit: Visit,
    take: (tab: Tab, steps: Script['steps']) => Promise<Figures>,
  ): Promise<Figures> {
    const tab = await newTab({ touch: true, url: visit.url });
    await visit.open(tab);
    await tab.page.waitForTimeout(OPENING_MILLIS);
    const figures = await take(tab, visit.steps);
    await tab.page.close();
    return figures;
  }

  const visits = await chosenVisits(process.argv[2]);
  const timed = visits.flatMap((visit) =>
    beside ? [visit, { ...visit, name: `${visit.name}, other build`, url: beside.url }] : visit,
  );
  const timings = new Map([ONE_BUTTON, ...timed].map((visit) => [visit, [] as Timing[]]));
  for (let round = 0; round < ROUNDS; round++) {
    // Every other round runs backwards, so that a drift in the machine's load favours no page.
    for (const [visit, rounds] of round % 2 ? [...timings].reverse() : timings) {
      rounds.push(await measure(visit, time));
    }
  }
  console.log(
    `Milliseconds to the whole move, CPU slowed ${SLOWDOWN}×, an input every ${INPUT_MILLIS} ms`,
  );
  console.table([...timings].map(([{ name }, rounds]) => timingRow(name, rounds)));

  const costs = [];
  for (const visit of [ONE_BUTTON, ...visits]) {
    const cost = Object.entries({ ...(await measure(visit, medianCost)) });
    const figures = cost.map(([name, value]) => [name, rounded(value)] as const);
    costs.push({ page: visit.name, ...Object.fromEntries(figures) });
  }
  console.log('The median cost of an input and its motion, not slowed');
  console.table(costs);
}).finally(() => beside?.stop());
