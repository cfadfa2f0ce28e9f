import { readSlotMarks } from '../../platform/storage/games.ts';
import type { Day } from '../daily/dates.ts';
import { dailySlot } from '../daily/slot.ts';
import { GAMES } from '../games.ts';
import { ownSlot } from '../gentle/own-slot.ts';

export interface Marks {
  readonly inProgress: readonly string[];
  readonly doneToday: readonly string[];
}

/** Which games to mark. It reads two slots a game, however many games have been played. */
export async function readMarks(player: string, today: Day): Promise<Marks> {
  const slots = (slot: string): ReturnType<typeof readSlotMarks> =>
    readSlotMarks(GAMES.map(({ id }) => ({ player, game: id, slot })));
  const [own, daily] = await Promise.all([slots(ownSlot()), slots(dailySlot(today))]);
  return {
    inProgress: own.filter(({ inProgress }) => inProgress).map(({ game }) => game),
    doneToday: daily.filter(({ ended }) => ended).map(({ game }) => game),
  };
}
