import bell from 'icon:bell-ringing';
import type { JSX } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { addressOf } from '../../platform/navigation.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { nameOf } from '../../play/games.ts';
import type { Room } from '../../relay/room.ts';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { shareText } from '../../ui/overlays/copy.tsx';
import { isOut, isOwn, isOwnElsewhere, namesOf } from './members.ts';
import { routeOf, type Table } from './tables.ts';

interface NudgeProps {
  readonly room: Room;
  readonly table: Table;
  readonly awaited: Table['seats'];
  readonly isSmall?: boolean;
}

/** Calls back whoever a game waits for, with a line and its link, through the share sheet. */
export function Nudge({ room, table, awaited, isSmall }: NudgeProps): JSX.Element | null {
  const others = awaited.filter(
    ({ member }) => !isOut(room, member) && !isOwnElsewhere(room, member),
  );
  if (gentle.value || others.length === 0 || awaited.some(({ member }) => isOwn(room, member))) {
    return null;
  }
  function nudge(): void {
    const line = t('nudge.line', { name: namesOf(others), game: nameOf(table.game) });
    void shareText(`${line}\n${addressOf(routeOf(room, table))}`);
  }
  return isSmall ? (
    <IconButton icon={bell} label={t('nudge')} onClick={nudge} />
  ) : (
    <Button icon={bell} onClick={nudge}>
      {t('nudge')}
    </Button>
  );
}
