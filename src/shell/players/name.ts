import { players, type Player } from '../../platform/storage/players.ts';
import { t } from '../t.ts';

/** A player who has given no name is called by their number. */
export function playerName({ id, name }: Player): string {
  return name || t('player', { number: players.value.findIndex((other) => other.id === id) + 1 });
}
