import { currentIdOf } from '../../data/players.ts';
import { linkText as t } from '../../platform/texts.ts';
import { linkRecords } from '../../relay/link/records.ts';

export function isAnyLinked(owners: readonly string[]): boolean {
  const linked = linkRecords.current.peek().filter(({ isRemoved }) => !isRemoved);
  const ids = owners.map(currentIdOf);
  return linked.some(({ player }) => ids.includes(currentIdOf(player)));
}

/** What to add to a question about deleting these players' things: '' unless one is linked. */
export function reachOfDeleting(owners: readonly string[]): string {
  return isAnyLinked(owners) ? t('deleting') : '';
}
