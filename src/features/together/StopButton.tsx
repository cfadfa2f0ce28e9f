import stopIcon from 'icon:flag';
import type { JSX } from 'preact';
import { togetherText as t } from '../../platform/texts.ts';
import type { Room } from '../../relay/room.ts';
import { Button, Buttons } from '../../ui/controls/Button.tsx';
import { ask, showDialog } from '../../ui/overlays/Dialog.tsx';
import { stop, stopsAt, type Stop } from './stopping.ts';
import type { OpenTable } from './tables.ts';

export async function askToStop(room: Room, table: OpenTable): Promise<void> {
  const stops = stopsAt(room, table);
  if (stops.length === 0) return;
  const isPlain = stops.length === 1 && stops[0]?.warning !== undefined;
  const chosen = isPlain
    ? stops[0]
    : await showDialog<Stop>(t('stop.title'), (close) => (
        <Buttons commands={stops.map((one) => ({ label: one.label, run: () => close(one) }))} />
      ));
  if (!chosen) return;
  const { label, warning } = chosen;
  const question = { title: label, text: warning ?? '', yes: label, no: t('stop.no') };
  if (warning === undefined || (await ask(question))) stop(room, table, chosen);
}

export function StopButton({ room, table }: { room: Room; table: OpenTable }): JSX.Element | null {
  const [first, second] = stopsAt(room, table);
  if (!first) return null;
  return (
    <Button icon={stopIcon} onClick={() => void askToStop(room, table)}>
      {second ? t('stop.title') : first.label}
    </Button>
  );
}
