// What befalls lines, the relay and windows.
import { wav } from '../../src/content/sets/sets.test-support.ts';
import { bytesToken } from '../holdings.ts';
import type { Action, Deed, Turn } from '../step.ts';
import type { Network } from './network.ts';
import type { Online, Page } from './page.ts';

export interface OnlineTurn extends Turn {
  readonly network: Network;
  readonly page: Page;
  readonly online: Online;
}

/** Changes may flow between the devices while such an action runs. */
export function online(
  use: (turn: OnlineTurn) => Promise<Deed | undefined> | Deed | undefined,
): Action['run'] {
  return async (turn) => {
    const [network, page] = [turn.world.network as Network, turn.tab.page as Page];
    const deed = await use({ ...turn, network, page, online: page.app });
    return deed && { ...deed, flows: true };
  };
}

export const waitForQuiet: Action = {
  name: 'mends every line, and waits until all is quiet',
  weight: 2,
  run: online(() => ({})),
};

export const LINES: readonly Action[] = [
  waitForQuiet,
  {
    name: 'loses its line',
    weight: 3,
    run: online(({ network, device }) => (network.broker.cut(network.lineOf(device)), {})),
  },
  {
    name: 'will lose its line after a few packets',
    weight: 4,
    run: online(({ network, device, random }) => {
      network.mend(device);
      network.lineOf(device).packetsLeft = 1 + random.below(1 + random.below(60));
      return {};
    }),
  },
  {
    name: 'has its line mended',
    weight: 6,
    run: online(({ network, device }) =>
      network.lineOf(device).packetsLeft > 0 ? undefined : (network.mend(device), {}),
    ),
  },
  {
    name: 'the relay is wiped',
    weight: 2,
    run: online(({ network: { broker, story } }) => {
      broker.wipe();
      story.isWiped = true;
      return {};
    }),
  },
  {
    name: 'the relay loses a piece',
    weight: 2,
    run: online(({ network: { broker, story }, random }) => {
      const pieces = [...broker.retained.keys()].filter((topic) => topic.includes('/piece/'));
      if (pieces.length === 0) return undefined;
      const topic = random.pick(pieces);
      broker.retained.delete(topic);
      story.lostPieces.add(topic);
      return {};
    }),
  },
  { name: 'is hidden', weight: 3, run: online(({ page }) => (page.setHidden(true), {})) },
];

/** A file of several pieces, so that a line can be cut in the middle of it. */
export const recordAtLength: Action = {
  name: 'records a word at length',
  weight: 2,
  async run({ app, tab, id }) {
    const set = (await tab.sets()).find((one) => app.isOwner(one));
    const [item, voice] = [set?.items[0], wav(20_000 + id)];
    if (!set || !item) return undefined;
    const isKept = await app.allOrNothing((keep) => app.putVoice(set, item, voice, keep));
    const made = { makes: [bytesToken(voice)], within: [`sets/${set.head.id}`] };
    return isKept ? { ...made, replaces: 'typing' } : { isRefused: true };
  },
};
