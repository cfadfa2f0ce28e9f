// What one input costs the main thread. The counts do not vary with the machine's speed.
import { perform, type Step } from '../../e2e/support/steps.ts';
import { metric, type Tab } from './session.ts';

export interface Cost {
  readonly layouts: number;
  readonly stylePasses: number;
  /** Elements that were added, or whose attributes, text or children changed. */
  readonly elements: number;
  /** Milliseconds of CPU time, from the input until the next. */
  readonly scriptMillis: number;
  readonly styleMillis: number;
  readonly taskMillis: number;
}

/** A quick player's pace. */
export const INPUT_MILLIS = 400;

const WATCH_ELEMENTS = `globalThis.changed = new Set();
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      changed.add(target instanceof Element ? target : target.parentElement);
      for (const node of addedNodes) {
        if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach((each) => changed.add(each));
      }
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true })`;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

async function totals(tab: Tab): Promise<Omit<Cost, 'elements'>> {
  return {
    layouts: await metric(tab, 'LayoutCount'),
    stylePasses: await metric(tab, 'RecalcStyleCount'),
    scriptMillis: (await metric(tab, 'ScriptDuration')) * 1000,
    styleMillis: (await metric(tab, 'RecalcStyleDuration')) * 1000,
    taskMillis: (await metric(tab, 'TaskDuration')) * 1000,
  };
}

/** Takes the steps, and gives the median cost of one, with the motion that follows it. */
export async function medianCost(tab: Tab, steps: readonly Step[]): Promise<Cost> {
  await tab.hands.evaluate(WATCH_ELEMENTS);
  const costs: Cost[] = [];
  let before = await totals(tab);
  // A step first waits for its control, and that wait is not counted.
  const counted =
    <Input extends unknown[]>(act: (...input: Input) => Promise<void>) =>
    async (...input: Input): Promise<void> => {
      await tab.hands.evaluate('changed.clear()');
      before = await totals(tab);
      await act(...input);
    };
  const { hands } = tab;
  const counting = {
    ...hands,
    stroke: counted(hands.stroke.bind(hands)),
    key: counted(hands.key.bind(hands)),
  };
  for (const step of steps) {
    await perform(counting, step);
    await tab.page.waitForTimeout(INPUT_MILLIS);
    const after = await totals(tab);
    const elements = Number(await hands.evaluate('changed.size'));
    costs.push({ ...mapValues(after, (key) => after[key] - before[key]), elements });
  }
  return mapValues(costs[0] as Cost, (key) =>
    percentile(
      costs.map((cost) => cost[key]),
      0.5,
    ),
  );
}

function mapValues<Key extends string>(
  record: Record<Key, number>,
  valueOf: (key: Key) => number,
): Record<Key, number> {
  const entries = Object.keys(record).map((key) => [key, valueOf(key as Key)]);
  return Object.fromEntries(entries) as Record<Key, number>;
}
