// Recently deleted.
import type { Binned } from '../../src/data/bin.ts';
import { partOf, type Part } from '../holdings.ts';
import type { Action, Deed, Turn } from '../step.ts';
import { DAY } from '../world.ts';

const DAYS_KEPT = 30;

/** Does something to one thing in the player's bin. */
function inBin(use: (turn: Turn, thing: Binned) => Promise<Deed>): Action['run'] {
  return async (turn) => {
    const { app, tab, device, random } = turn;
    if (device.holdings.things.every(({ state }) => state === 'shown')) return undefined;
    const things = await app.readBin(tab.me);
    if (things.length === 0) return {};
    const owners = things.flatMap(({ key }) => (key[0] === 'players' ? [] : key[1]));
    return { shows: { to: tab.me, owners }, ...(await use(turn, random.pick(things))) };
  };
}

async function restore({ app }: Turn, { key, value }: Binned): Promise<Deed> {
  if (!(await app.restoreFromBin(key))) return { isRefused: true };
  const part = partOf(key);
  if (key[0] !== 'set-versions') return { restores: [part], replaces: 'copy' };
  // A version changes places with what replaced it.
  return { makes: Object.values(value.texts as object), destroys: [part], replaces: 'copy' };
}

/** Opens the app on each of some days. Gives what has then been in the bin for too many of them. */
async function openDaily({ app, device }: Turn, days: number): Promise<Part[]> {
  const { rows, things, find } = device.holdings;
  const binned = [
    ...rows.filter((row) => row.state === 'binned' && find(row)?.state !== 'shown'),
    ...things.filter(({ isReplaced }) => isReplaced).map(({ row }) => row),
  ];
  const nameOf = ({ owner, name }: Part): string => `${device.world.ledger.person(owner)} ${name}`;
  const dates = new Map(binned.map((row) => [row, device.binDates.get(nameOf(row)) ?? new Set()]));
  for (let day = 0; day < days; day++) {
    device.date += DAY;
    for (const all of dates.values()) all.add(new Date(device.date).toDateString());
    await app.tidyBin();
  }
  for (const [row, all] of dates) device.binDates.set(nameOf(row), all as Set<string>);
  return binned.filter((row) => Number(dates.get(row)?.size) > DAYS_KEPT);
}

export const BIN: readonly Action[] = [
  { name: 'restores something from the bin', weight: 4, run: inBin(restore) },
  {
    name: 'deletes something for good',
    weight: 4,
    run: inBin(async ({ app }, { key }) =>
      (await app.deleteForGood([key])) ? { destroys: [partOf(key)] } : { isRefused: true },
    ),
  },
  {
    name: 'opens the app on the following days',
    weight: 1,
    async run(turn) {
      const { device, random } = turn;
      if (device.holdings.things.every(({ state }) => state === 'shown')) return undefined;
      return {
        expires: await openDaily(turn, random.pick([1, 1, 1, 2, DAYS_KEPT, DAYS_KEPT + 1])),
      };
    },
  },
];
