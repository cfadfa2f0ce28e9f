import signOut from 'icon:sign-out';
import minus from 'icon:user-minus';
import plus from 'icon:user-plus';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { gentle } from '../../data/preferences.ts';
import type { Room } from '../../relay/room.ts';
import { editPlayer, player } from '../../data/players.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button, Buttons, IconButton } from '../../ui/controls/Button.tsx';
import { Form, NameField } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { showDialog, ask, tell } from '../../ui/overlays/Dialog.tsx';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { Delivery } from './Delivery.tsx';
import { FamilyTable } from './FamilyTable.tsx';
import { Games } from './Games.tsx';
import { Invitation } from './Invitation.tsx';
import { membersOf, namesOf, peopleOf, titleOf } from './members.ts';
import { leaveRoom, moveRoomWithout } from './membership.ts';
import { Avatar, Reactions, reactionsIn } from './People.tsx';
import './RoomPage.css';
import { SharedSets } from './SharedSets.tsx';

interface RoomProps {
  readonly room: Room;
}

/** For a player who has not given one. */
function NameForm(): JSX.Element {
  const [name, setName] = useState('');
  return (
    <Form class="room-form row" onSubmit={() => editPlayer(player.peek().id, { name })}>
      <NameField label={t('yourName')} value={name} onChange={setName} />
      <Button type="submit">{t('saveName')}</Button>
    </Form>
  );
}

function People({ room }: RoomProps): JSX.Element {
  const [members, reactions] = [peopleOf(room), reactionsIn(room)];
  // With no connection, who is here is unknown.
  const isOnline = room.status.value !== 'offline';
  return (
    <section class="panel stack" aria-label={t('members')}>
      <ul class="people wrapped">
        {members.map((member) => {
          const reaction = reactions.get(member.person);
          return (
            <li key={member.id}>
              <Avatar member={member} reaction={reaction} />
              <bdi>{member.name}</bdi>{' '}
              {isOnline && <small class="quiet">{t(member.isHere ? 'here' : 'away')}</small>}
              {reaction && <span class="unseen">{t(`reaction.${reaction.kind}`)}</span>}
            </li>
          );
        })}
      </ul>
      {!player.value.name && <NameForm />}
      {members.length > 1 && <Reactions room={room} />}
      <p class="room-delivery">
        <Delivery room={room} />
      </p>
    </section>
  );
}

function invite({ code }: Room): void {
  void showDialog(t('invite.title'), () => <Invitation code={code} text={t('invite.text')} />);
}

async function leave(room: Room): Promise<void> {
  const question = { title: t('leave'), text: t('leaveText'), yes: t('leave'), danger: true };
  if (!(await ask(question))) return;
  navigate('');
  await leaveRoom(room);
}

/** One button for each other device, since all of a device's players know its code. */
function removeSomeone(room: Room): void {
  void showDialog(t('remove.title'), (close) => {
    const others = membersOf(room).filter(({ device }) => device !== room.device);
    const commands = [...new Set(others.map(({ device }) => device))].map((device) => ({
      label: t('remove.without', { name: namesOf(others.filter((one) => one.device === device)) }),
      run: () => (close(), moveRoomWithout(room, device)),
    }));
    return (
      <>
        <p>{t('remove.text')}</p>
        <Buttons kind="danger" commands={commands} />
      </>
    );
  });
}

/** A full relay takes back a set that was being sent, which would otherwise just vanish. */
function useRefusalTold(room: Room): void {
  const refusal = room.refusal.value;
  useEffect(() => {
    if (refusal?.code.endsWith('roomBytes')) void tell(t('cannotSend'), explain(refusal));
  }, [refusal?.code]);
}

/** `#/together/CODE`. A gentle player sees only the people and the games. */
export function RoomPage({ room }: RoomProps): JSX.Element {
  const members = membersOf(room);
  const isAlone = members.length < 2;
  const hasGuests = members.some(({ device }) => device !== room.device);
  const mayRemove = hasGuests && room.maker.value?.id === room.device;
  const isGentle = gentle.value;
  const hasColumns = !isGentle && !isAlone;
  useRefusalTold(room);
  // Another of this device's players is led to the join page, and needs no code.
  const tools = !isGentle && (
    <>
      <IconButton icon={plus} label={t('invite.title')} onClick={() => invite(room)} />
      <PlayerButton />
    </>
  );
  const commands = [
    { label: t('leave'), icon: signOut, run: () => leave(room) },
    mayRemove && { label: t('remove.title'), icon: minus, run: () => removeSomeone(room) },
  ];
  return (
    <Page wide={hasColumns} title={titleOf(room)} tools={tools}>
      {room.setAside.value === 'newer' && <Warning text={t('newer')} />}
      <div class={hasColumns ? 'room columns' : 'stack'}>
        <div class="stack">
          <People room={room} />
          {isAlone && (
            <Section title={t('invite.title')}>
              <Invitation code={room.code} text={t('invite.text')} />
            </Section>
          )}
          {!isAlone && <Games room={room} />}
        </div>
        {!isGentle && (
          <div class="stack">
            {!isAlone && <FamilyTable room={room} />}
            {!isAlone && <SharedSets room={room} />}
            <div class="row">
              <Buttons kind="quiet" commands={commands} />
            </div>
          </div>
        )}
      </div>
    </Page>
  );
}
