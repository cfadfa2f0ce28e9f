import * as v from 'valibot';
import type { Item, ItemSet } from '../../content/sets/set.ts';
import { ok } from '../../engine/result.ts';
import { defineGame, type Dealing } from '../contract.ts';
import { makePuzzle, positionOf } from './layout.ts';
import { BANDS, easeOf, LEVELS } from './levels.ts';
import { rules, type Setup } from './rules.ts';
import { Help, Screen } from './view/Screen.tsx';
import { levelOf, setupFor, type Klotski } from './view/starting.ts';
import { Thumbnail } from './view/Tray.tsx';
import { hintsShownIn } from './view/useSolver.ts';
import { describe, t } from './view/words.ts';
import { dealer } from './view/workers.tsx';

/** A set's pictures are cut as at this gentle level, for a player who has none. */
const USUAL_PICTURE_LEVEL = 3;

function firstPicture({ items }: ItemSet): Item[] {
  return items.filter(({ picture }) => picture !== undefined).slice(0, 1);
}

async function dealPicture({ picture, word }: Item, seed: number, level: number): Promise<Setup> {
  const setup = await dealer.ask((remote) => remote.dealPicture(seed, level));
  return { ...setup, picture, ...(word && { name: word.slice(0, 200) }) };
}

const dealing: Dealing<Klotski> = {
  options: v.object({
    level: v.optional(v.picklist([...LEVELS.map((_, index) => index + 1), ...BANDS]), 1),
  }),
  deal({ level, gentleLevel }, seed, set) {
    const [item] = set ? firstPicture(set) : [];
    if (item) return dealPicture(item, seed, gentleLevel ?? USUAL_PICTURE_LEVEL);
    if (gentleLevel === undefined) return setupFor(level, seed);
    return dealer.ask((remote) => remote.dealGentle(seed, gentleLevel));
  },
  gentle: (gentleLevel) => ({ gentleLevel }),
  presets: () =>
    BANDS.slice(0, 3).map((level) => ({
      label: t(`band.${level}`),
      options: { level, gentleLevel: undefined },
    })),
  daily: async (day) => ok(await dealer.ask((remote) => remote.dailySetup(day))),
  like: (setup) => ({ level: levelOf(setup) ?? 1 }),
  journey: async () => (await import('./journey.ts')).CHAPTERS,
  accepts: (set) => firstPicture(set).length > 0,
  itemsFor: (_, set) => firstPicture(set),
};

export const game = defineGame<Klotski>({
  rules,
  dealing,
  infoOf: (setup) => setup,
  Screen,
  Help,
  Preview: Thumbnail,
  hasWelcome: true,
  describe: ({ view }) => describe(positionOf(view)),
  easeOf: (state) =>
    easeOf(state.view.moves, state.info.fewest ?? state.view.moves, hintsShownIn(state)),
  positionOf: (view, { picture, name }) => ({ ...makePuzzle(positionOf(view)), picture, name }),
  review: () => import('./view/reviewer.tsx'),
});
