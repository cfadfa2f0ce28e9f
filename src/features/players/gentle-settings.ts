import { players, type Player } from '../../data/players.ts';
import { settingRecords } from '../../data/settings.ts';
import { hiddenGames, fixedLevels } from '../../play/gentle/records.ts';

/** The scope of `preferences`. */
const SCOPE = 'parlour';

export async function gentlePlayers(): Promise<Player[]> {
  const all = players.peek();
  const settings = await Promise.all(all.map(({ id }) => settingRecords.get(id, SCOPE, 'gentle')));
  return all.filter((_, index) => settings[index]?.value === true);
}

/** Copies what a carer has set up: the preferences, hidden games and fixed levels, but no progress. */
export async function copyGentleSettings(from: string, player: string): Promise<void> {
  const copies = <T>(records: readonly T[]): T[] => records.map((one) => ({ ...one, player }));
  settingRecords.put(...copies(await settingRecords.all(from, SCOPE)));
  hiddenGames.put(...copies(await hiddenGames.all(from)));
  fixedLevels.put(...copies(await fixedLevels.all(from)));
}
