// One player goes to another device through a room of its own, which lasts until they are taken.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { makeRoom } from '../../relay/open-rooms.ts';
import type { RoomEntry, Room } from '../../relay/room.ts';
import { player } from '../../data/players.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { showDialog, tell } from '../../ui/overlays/Dialog.tsx';
import { offerRestore, packPlayer } from '../backup/actions.ts';
import { playerName } from '../../play/player-name.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { Delivery } from './Delivery.tsx';
import { Invitation } from './Invitation.tsx';
import { nameSchema } from './members.ts';
import { Avatar } from './People.tsx';

/** The entry `player`, whose file is that player's backup. */
const sentSchema = v.object({ name: nameSchema, picture: v.string() });
type Sent = RoomEntry<v.InferOutput<typeof sentSchema>>;

function isTaken(room: Room): boolean {
  return room.read('taken', v.literal(true)).length > 0;
}

function Sending({ room }: { readonly room: Room }): JSX.Element {
  const taken = isTaken(room);
  useEffect(() => void (taken && room.remove('player')), [taken]);
  if (taken) return <p role="status">{t('send.arrived')}</p>;
  // The code is shown once it works.
  const isReady = room.read('player', sentSchema)[0]?.delivered;
  return (
    <>
      {isReady && <Invitation code={room.code} text={t('send.how')} />}
      <Delivery room={room} />
    </>
  );
}

/** Shows a code for the current player, which works until it is used or the dialog is closed. */
export async function sendPlayer(): Promise<void> {
  const sent = { name: playerName(player.peek()), picture: player.peek().picture };
  const file = await packPlayer(player.peek().id);
  const { room, release } = await makeRoom('player');
  const put = file.ok ? room.put('player', sent, { file: file.value, days: 1 }) : file;
  if (put.ok) await showDialog(t('send.title', sent), () => <Sending room={room} />);
  else await tell(t('cannotSend'), explain(put.problem));
  room.remove('player');
  release();
}

function IncomingPlayer({ room, sent }: { room: Room; sent: Sent }): JSX.Element {
  const [share, setShare] = useState<number>();
  const [stop] = useState(() => new AbortController());
  useEffect(() => () => stop.abort(), []);
  async function take(): Promise<void> {
    setShare(0);
    const file = await room.download(sent, { signal: stop.signal, onProgress: setShare });
    setShare(undefined);
    if (stop.signal.aborted) return;
    if (!file.ok) return tell(t('title'), explain(file.problem));
    if (!(await offerRestore(new Blob([new Uint8Array(file.value)])))) return;
    navigate('', { replace: true });
    room.put('taken', true, { days: 2 });
  }
  return (
    <Page title={t('title')}>
      <div class="panel stack together-welcome">
        <Avatar member={{ ...sent.value, isHere: false }} />
        <h2>
          <bdi>{sent.value.name}</bdi>
        </h2>
        <p class="quiet">{t('send.text')}</p>
        <Button kind="primary" disabled={share !== undefined} onClick={() => void take()}>
          {t('send.take')}
        </Button>
        {share !== undefined && <ProgressBar label={t('fetching')} fraction={share} />}
      </div>
    </Page>
  );
}

/** What `#/join/CODE` shows for a player's code, once the room has caught up. */
export function ReceivePlayer({ room }: { readonly room: Room }): JSX.Element {
  const maker = room.maker.value?.id;
  const sent = room.read('player', sentSchema).find(({ device }) => device === maker);
  if (sent && !isTaken(room)) return <IncomingPlayer room={room} sent={sent} />;
  return <ProblemPage title={t('title')} text={t('send.used')} />;
}
