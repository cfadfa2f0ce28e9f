// Part of the home page, so it only decides whether there is something to say.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { player } from '../../data/players.ts';
import { preferences } from '../../data/preferences.ts';
import { readNote, writeNote } from '../../data/web-storage.ts';
import { linkRecords } from '../../relay/link/records.ts';
import { RELAY_URL } from '../../relay/site.ts';
import { useLoaded, withMessages } from '../../ui/loading.tsx';
import { isAtRisk } from '../backup/risk.ts';

const OFFERED_KEY = 'parlour.sheet-offered';

function noteOffered(): void {
  writeNote('localStorage', OFFERED_KEY, 'yes');
}

/** That this device has been removed, or else the one offer of a recovery sheet. */
export function HomeNote(): JSX.Element | undefined {
  const [isDeclined, setDeclined] = useState(false);
  const records = linkRecords.current.value;
  const isRemoved = records.some((record) => record.isRemoved);
  const { id } = player.value;
  const notes = useLoaded(async () => {
    const isNew = !records[0] && !readNote('localStorage', OFFERED_KEY);
    const mayOffer = RELAY_URL && isNew && !preferences.value.guarded;
    const isDue = isRemoved || (mayOffer && (await isAtRisk(id)));
    return isDue ? withMessages(import('./notes.tsx')) : undefined;
  }, [id, isRemoved, isDeclined]);
  if (!notes || isRemoved) return notes && <notes.RemovedNote />;
  const decline = (): void => (noteOffered(), setDeclined(true));
  return <notes.SheetOffer onSeen={noteOffered} onDecline={decline} />;
}
