import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { RELAY_LIMITS } from '../../engine/relay.ts';
import { explain } from '../../platform/messages.ts';
import { navigate, type RouteProps } from '../../platform/navigation.ts';
import { parseLinkKey, parseRoomCode } from '../../relay/code.ts';
import { useRoom } from '../../relay/open-rooms.ts';
import { RELAY_URL } from '../../relay/site.ts';
import type { Room } from '../../relay/room.ts';
import { editPlayer, player } from '../../data/players.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { CodeField, Form, NameField } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page, WaitingPage } from '../../ui/frame/Page.tsx';
import { PLAYER_PICTURES } from '../../play/player-name.ts';
import { bringKey } from '../devices/key-in-hand.ts';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { useRedirect } from '../../ui/redirect.ts';
import { membersOf, peopleOf, titleOf } from './members.ts';
import { joinRoom, pinOf } from './membership.ts';
import { hasMoved, isLeftBehind, unpinEarlierCodes } from './moving.ts';
import { Avatar } from './People.tsx';
import './RoomPage.css';
import { routeOf } from './tables.ts';
import { keepRooms } from './upkeep.ts';

const PURPOSES = ['family', 'link', 'homework'];

export function NoRelay(): JSX.Element {
  return <ProblemPage title={t('title')} text={t('noRelay')} />;
}

/** Takes a typed code or a pasted link to the join page. */
export function CodeForm({ typed = '' }: { readonly typed?: string }): JSX.Element {
  const [text, setText] = useState(typed);
  const [isRefused, setRefused] = useState(typed !== '' && !parseRoomCode(typed));
  function submit(): void {
    if (parseLinkKey(text)) return bringKey(text);
    const code = parseRoomCode(text);
    setRefused(!code);
    if (code) navigate(`join/${code}`);
  }
  return (
    <>
      <Form class="room-form row" onSubmit={submit}>
        <CodeField label={t('join.code')} value={text} onChange={setText} />
        <Button type="submit">{t('join.join')}</Button>
      </Form>
      {isRefused && <Warning refusal text={t('join.notACode')} />}
    </>
  );
}

function TryAgain({ typed, reason }: { typed: string; reason?: string }): JSX.Element {
  return (
    <Page title={t('title')}>
      <div class="panel stack">
        {reason && <Warning refusal text={reason} />}
        <CodeForm typed={typed} />
      </div>
    </Page>
  );
}

/** Every device's first player starts with the same picture. */
function pictureApart(room: Room, own: string): string {
  const taken = membersOf(room).map(({ picture }) => picture);
  return [own, ...Object.keys(PLAYER_PICTURES)].find((each) => !taken.includes(each)) ?? own;
}

function Welcome({ room }: { readonly room: Room }): JSX.Element {
  const [name, setName] = useState('');
  function join(): void {
    const own = player.peek();
    if (!own.name) editPlayer(own.id, { name, picture: pictureApart(room, own.picture) });
    joinRoom(room);
    unpinEarlierCodes(room);
  }
  return (
    <Page title={t('title')} tools={<PlayerButton />}>
      <div class="panel stack together-welcome">
        <h2>{titleOf(room)}</h2>
        <ul class="people wrapped" aria-label={t('members')}>
          {peopleOf(room).map((member) => (
            <li key={member.id}>
              <Avatar member={member} />
              <bdi>{member.name}</bdi>
            </li>
          ))}
        </ul>
        <Form onSubmit={join}>
          {!player.value.name && (
            <NameField label={t('yourName')} value={name} onChange={setName} />
          )}
          <Button kind="primary" type="submit">
            {player.value.name ? t('join.as', { name: player.value.name }) : t('join.join')}
          </Button>
        </Form>
        <p class="quiet">
          <small>{t('join.shares')}</small>
        </p>
      </div>
    </Page>
  );
}

function isFull(room: Room): boolean {
  const devices = new Set(membersOf(room).map(({ device }) => device)).add(room.device);
  return devices.size > RELAY_LIMITS.roomDevices;
}

/** Why this room cannot be joined, as far as is known yet. */
function obstacleIn(room: Room): string | undefined {
  const purpose = room.maker.value?.purpose;
  const devices = RELAY_LIMITS.roomDevices;
  if (room.refusal.value) return explain(room.refusal.value);
  if (isLeftBehind(room, player.value.id)) return t('moved');
  if (purpose === 'player') return t('join.wrongCode');
  if (isFull(room)) return explain({ code: 'relay.problem.roomDevices', values: { devices } });
  if (purpose !== undefined) return PURPOSES.includes(purpose) ? undefined : t('newer');
  if (room.status.value === 'offline') return t('join.unreachable');
  if (!room.caughtUp.value) return undefined;
  return t(room.setAside.value === 'newer' ? 'newer' : 'join.wrongCode');
}

/** The way into a room that the current player has not pinned. */
export function Joining({ code }: { readonly code: string }): JSX.Element | null {
  const room = useRoom(code);
  const isMember = pinOf({ code }) !== undefined;
  useEffect(keepRooms, []);
  const isHomework = room?.maker.value?.purpose === 'homework';
  useRedirect(isMember && routeOf({ code }));
  useRedirect(isHomework && `homework/${code}`);
  useRedirect(room?.maker.value?.purpose === 'link' && `link/${code}`);
  if (isMember || isHomework) return null;
  const looking = <WaitingPage title={t('title')} text={t('join.looking')} />;
  if (!room) return looking;
  const reason = obstacleIn(room);
  const purpose = room.maker.value?.purpose;
  if (reason) return <TryAgain typed={code} reason={reason} />;
  // Until it has caught up, the room may yet turn out to have moved.
  const isReady = room.caughtUp.value || room.status.value === 'offline';
  return purpose === 'family' && isReady && !hasMoved(room) ? <Welcome room={room} /> : looking;
}

/** `#/join/CODE`: a room's code, a homework's, or one that links a device. */
export function JoinPage({ rest }: RouteProps): JSX.Element {
  const code = parseRoomCode(rest);
  useRedirect(parseLinkKey(rest) && `link/${rest}`);
  if (!RELAY_URL) return <NoRelay />;
  return code ? <Joining key={code} code={code} /> : <TryAgain key={rest} typed={rest} />;
}
