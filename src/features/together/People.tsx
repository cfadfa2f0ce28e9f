import smiley from 'icon:smiley';
import clap from 'picture:clapping-hands';
import laugh from 'picture:face-with-tears-of-joy';
import wow from 'picture:star-struck';
import heart from 'picture:red-heart';
import hmm from 'picture:thinking-face';
import wave from 'picture:waving-hand';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { newId } from '../../platform/chance.ts';
import type { Room } from '../../relay/room.ts';
import { togetherText as t } from '../../platform/texts.ts';
import { IconButton } from '../../ui/controls/Button.tsx';
import { showDialog } from '../../ui/overlays/Dialog.tsx';
import { showToast } from '../../ui/overlays/say.ts';
import { pictureOf } from '../../play/player-name.ts';
import { byPerson, idAtJoining, ownId, peopleOf, personOf, type Member } from './members.ts';
import './People.css';

const REACTIONS = { wave, clap, heart, laugh, wow, hmm };
type Reaction = keyof typeof REACTIONS;
const KINDS = Object.keys(REACTIONS) as Reaction[];

/** The entry `reaction/PLAYER`. The id tells a reaction from the same one sent again. */
const reactionSchema = v.object({ kind: v.picklist(KINDS), id: v.string() });
type Sent = v.InferOutput<typeof reactionSchema>;

/** Each person's latest. */
export function reactionsIn(room: Room): Map<string, Sent | undefined> {
  const sent = [...byPerson(room, 'reaction', reactionSchema)];
  return new Map(sent.map(([person, all]) => [person, all.at(-1)]));
}

/** The person in a seat. They are here if any of their devices is. */
export function personAt(room: Room, member: string): Member | undefined {
  return peopleOf(room).find(({ person }) => person === personOf(room, member));
}

interface AvatarProps {
  readonly member: Pick<Member, 'picture' | 'isHere'> | undefined;
  readonly reaction?: Sent | undefined;
}

/** A member's picture, with a dot while they are here. It is decoration: say both in words too. */
export function Avatar({ member, reaction }: AvatarProps): JSX.Element {
  return (
    <span class="avatar centred" data-here={member?.isHere} aria-hidden="true">
      <img src={pictureOf(member ?? { picture: '' })} alt="" />
      {reaction && (
        <img key={reaction.id} class="avatar-reaction" src={REACTIONS[reaction.kind]} alt="" />
      )}
    </span>
  );
}

export function Reactions({ room, onSent }: { room: Room; onSent?: () => void }): JSX.Element {
  function send(kind: Reaction): void {
    onSent?.();
    room.put(`reaction/${idAtJoining(ownId(room))}`, { kind, id: newId() });
  }
  return (
    <div class="reactions" role="group" aria-label={t('react')}>
      {KINDS.map((kind) => (
        <button key={kind} type="button" title={t(`reaction.${kind}`)} onClick={() => send(kind)}>
          <img src={REACTIONS[kind]} alt={t(`reaction.${kind}`)} />
        </button>
      ))}
    </div>
  );
}

export function ReactButton({ room }: { readonly room: Room }): JSX.Element {
  function choose(): void {
    void showDialog(t('react'), (close) => <Reactions room={room} onSent={close} />);
  }
  return <IconButton icon={smiley} label={t('react')} aria-haspopup="dialog" onClick={choose} />;
}

/** Says each reaction that comes while the page is open. */
export function useReactionsSaid(room: Room): void {
  const reactions = reactionsIn(room);
  const known = useRef(reactions);
  useEffect(() => {
    for (const { person, name } of peopleOf(room)) {
      const reaction = reactions.get(person);
      if (!reaction || reaction.id === known.current.get(person)?.id) continue;
      const text = t('reacted', { name, reaction: t(`reaction.${reaction.kind}`) });
      showToast({ text, picture: REACTIONS[reaction.kind] });
    }
    known.current = reactions;
  });
}
