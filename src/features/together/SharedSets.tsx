import download from 'icon:download-simple';
import send from 'icon:paper-plane-tilt';
import trash from 'icon:trash';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { ProgressBar } from '../../ui/controls/fields.tsx';
import { Section } from '../../ui/frame/Page.tsx';
import { tell } from '../../ui/overlays/Dialog.tsx';
import { say } from '../../ui/overlays/say.ts';
import { askAboutRemovals } from '../../ui/sets/arriving.ts';
import { pickSet } from '../../ui/sets/SetPicker.tsx';
import { useTask } from '../../ui/hooks.ts';
import { familySets, isOwnSet, senderOf, sendOwnSet, takeBack } from './family-sets.ts';
import { Avatar, personAt } from './People.tsx';
import { takeSet, type SharedSet } from './shared-sets.ts';
import { keepMediaOf } from './table-media.ts';

async function chooseAndSend(room: Room): Promise<void> {
  const set = await pickSet({ accepts: ({ items }) => items.length > 0, ownOnly: true });
  const sent = set && (await sendOwnSet(room, set));
  if (sent?.ok === false) await tell(t('cannotSend'), explain(sent.problem));
}

function Taking(props: { room: Room; shared: SharedSet; onDone: () => void }): JSX.Element {
  const { room, shared, onDone } = props;
  const [share, setShare] = useState(0);
  async function take(signal: AbortSignal): Promise<void> {
    const options = { signal, onProgress: setShare, ask: askAboutRemovals };
    const taken = await takeSet(room, shared, options);
    if (signal.aborted) return;
    onDone();
    const problem = taken.ok ? taken.value.problems[0] : taken.problem;
    if (problem) return tell(shared.value.title, explain(problem));
    const run = (): void => navigate(`sets/${encodeURIComponent(shared.value.id)}`);
    say(t('sets.added'), { label: t('open'), run });
  }
  useTask(take, [shared.value.contents]);
  return <ProgressBar label={t('fetching')} fraction={share} />;
}

function SetRow({ room, shared }: { room: Room; shared: SharedSet }): JSX.Element {
  const [isTaking, setTaking] = useState(false);
  const sender = personAt(room, senderOf(room, shared));
  const { title } = shared.value;
  const isOwn = isOwnSet(room, shared);
  async function withdraw(): Promise<void> {
    await keepMediaOf(room, shared.value.id);
    takeBack(room, shared);
  }
  return (
    <li class="room-row inline">
      <Avatar member={sender && { ...sender, isHere: false }} />
      <span>
        <bdi>{title}</bdi>
        <small class="quiet">
          {isOwn ? t(shared.delivered ? 'delivered' : 'sending') : <bdi>{sender?.name}</bdi>}
        </small>
        {isTaking && <Taking room={room} shared={shared} onDone={() => setTaking(false)} />}
      </span>
      {shared.device !== room.device && (
        <IconButton
          icon={download}
          label={t('sets.add', { title })}
          disabled={isTaking}
          onClick={() => setTaking(true)}
        />
      )}
      {isOwn && (
        <IconButton
          icon={trash}
          label={t('sets.takeBack', { title })}
          onClick={() => void withdraw()}
        />
      )}
    </li>
  );
}

export function SharedSets({ room }: { readonly room: Room }): JSX.Element {
  const sets = familySets(room);
  return (
    <Section title={t('sets.title')}>
      {sets.length === 0 ? (
        <p class="quiet">{t('sets.none')}</p>
      ) : (
        <ul class="room-rows stack">
          {sets.map((shared) => (
            <SetRow key={shared.device + shared.name} room={room} shared={shared} />
          ))}
        </ul>
      )}
      <Button icon={send} onClick={() => void chooseAndSend(room)}>
        {t('sets.send')}
      </Button>
    </Section>
  );
}
