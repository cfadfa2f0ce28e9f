import signOut from 'icon:sign-out';
import minus from 'icon:user-minus';
import plus from 'icon:user-plus';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../platform/navigation.ts';
import { gentle } from '../../data/preferences.ts';
import type { Room } from '../../relay/room.ts';
import { editPlayer, player } from '../../data/players.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button, Buttons, IconButton } from '../../ui/controls/Button.tsx';
import { Form, NameField } from '../../ui/controls/fields.tsx';
import { Warning } from '../../ui/controls/Warning.tsx';
import { Page, Section } from '../../ui/frame/Page.tsx';
import { showDialog, ask } from '../../ui/overlays/Dialog.tsx';
import { PlayerButton } from '../players/PlayerButton.tsx';
import { Delivery } from './Delivery.tsx';
import { FamilyTable } from './FamilyTable.tsx';
import { Games } from './Games.tsx';
import { Invitation } from '../links/Invitation.tsx';
import { namesOf, peopleOf, titleOf } from './members.ts';
import { leaveRoom } from './membership.ts';
import { isMaker, removableIn, removePerson, waitingRemovals } from './moving.ts';
import { Avatar, Reactions, reactionsIn } from './People.tsx';
import './RoomPage.css';
import { SharedSets } from './SharedSets.tsx';
import { shownTables } from './tables.ts';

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
  leaveRoom(room);
}

function removeSomeone(room: Room): void {
  void showDialog(t('remove.title'), (close) => {
    const commands = removableIn(room).map((member) => ({
      label: t('remove.without', { name: member.name }),
      run: () => (close(), removePerson(room, member)),
    }));
    return (
      <>
        <p>{t('remove.text')}</p>
        <Buttons kind="danger" commands={commands} />
      </>
    );
  });
}

/** `#/together/CODE`. A gentle player sees only the people and the games. */
export function RoomPage({ room }: RoomProps): JSX.Element {
  const removing = waitingRemovals(room);
  const isAlone = peopleOf(room).length < 2;
  const mayRemove = isMaker(room) && removableIn(room).length > 0;
  const isGentle = gentle.value;
  const hasColumns = !isGentle && !isAlone;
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
      {removing.length > 0 && <Warning text={t('remove.waiting', { name: namesOf(removing) })} />}
      <div class={hasColumns ? 'room columns' : 'stack'}>
        <div class="stack">
          <People room={room} />
          {isAlone && (
            <Section title={t('invite.title')}>
              <Invitation code={room.code} text={t('invite.text')} />
            </Section>
          )}
          {/* Games with someone who has gone stay in sight, so that they can be ended. */}
          {(!isAlone || shownTables(room).length > 0) && <Games room={room} />}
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
