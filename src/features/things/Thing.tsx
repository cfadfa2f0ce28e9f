// How each kind of thing that can be deleted is shown, in Recently deleted and in a backup's preview.
import cards from 'icon:cards';
import board from 'icon:chalkboard-teacher';
import microphone from 'icon:microphone';
import note from 'icon:note-pencil';
import pencil from 'icon:pencil-simple-line';
import star from 'icon:star-fill';
import student from 'icon:student';
import trash from 'icon:trash';
import type { ComponentChildren, JSX } from 'preact';
import { cardAddress, mediaAddress } from '../../content/sets/media.ts';
import { setMedia } from '../../content/sets/records.ts';
import type { Clip, Version } from '../../content/sets/stored-item.ts';
import type { Named } from '../../data/bin.ts';
import type { Player } from '../../data/players.ts';
import type { GameModule } from '../../games/contract.ts';
import { message } from '../../platform/messages.ts';
import { binText as t } from '../../platform/texts.ts';
import { GAMES } from '../../play/games.ts';
import { pictureOf } from '../../play/player-name.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import './Thing.css';

interface Look {
  /** The message that names the kind. */
  readonly kind: string;
  readonly icon?: string;
  /** Shown in place of the icon, for a value that has one. */
  readonly picture?: (thing: Named) => ComponentChildren;
}

function card(clip: Clip | undefined): ComponentChildren {
  const address = clip && cardAddress(clip);
  return address && <img class="thing-photo" src={address} alt="" />;
}

/** A deleted set's or item's first photo, which is out of the library's reach, or its drawing. */
function FirstPicture({ thing: { key, value } }: { readonly thing: Named }): ComponentChildren {
  const start = key.slice(1) as [player: string, set: string, item?: string];
  const photos = useLoaded(() => setMedia.picture.all(...start), start);
  if (photos?.[0]) return card(photos[0].clip);
  const drawing = typeof value.picture === 'string' && mediaAddress(value.picture);
  return drawing ? <img src={drawing} alt="" /> : <Icon path={cards} />;
}

function looksIn({ id, deletable }: GameModule): [store: string, Look][] {
  if (!deletable) return [];
  const { store, Picture } = deletable;
  const picture = ({ value }: Named): ComponentChildren => Picture && <Picture value={value} />;
  return [[store, { kind: `${id}.deletable`, icon: star, picture }]];
}

/** By store: a row for each kind of record that declares a `binName`. */
export const LOOKS: Readonly<Record<string, Look>> = {
  players: {
    kind: 'bin.kind.player',
    picture: ({ value }) => <img src={pictureOf(value as Player)} alt="" />,
  },
  sets: { kind: 'bin.kind.set', picture: (thing) => <FirstPicture thing={thing} /> },
  'set-items': { kind: 'bin.kind.item', picture: (thing) => <FirstPicture thing={thing} /> },
  'set-photos': { kind: 'bin.kind.picture', picture: ({ value }) => card(value.clip as Clip) },
  'set-voices': { kind: 'bin.kind.voice', icon: microphone },
  'set-versions': {
    kind: 'bin.kind.version',
    icon: pencil,
    picture: ({ value }) => card((value as Version).card?.clip),
  },
  'carer-notes': { kind: 'bin.kind.note', icon: note },
  classes: { kind: 'bin.kind.class', icon: board },
  'class-pupils': { kind: 'bin.kind.pupil', icon: student },
  'class-homework': { kind: 'bin.kind.homework', icon: pencil },
  ...Object.fromEntries(GAMES.flatMap(looksIn)),
};

function lookOf({ key }: Named): Look {
  return LOOKS[key[0]] ?? { kind: 'bin.unnamed' };
}

/** Such as "from Gran, Family", or '' for a thing that is part of nothing. */
function originOf({ wholes = [] }: Named): string {
  const name = wholes.filter((whole) => whole.trim()).join(', ');
  return name && t('from', { name });
}

/** A thing that has no name goes by its kind, and where it is from. */
export function nameOf(thing: Named): string {
  return thing.name.trim() || `${message(lookOf(thing).kind)} ${originOf(thing)}`.trim();
}

/** A row of a `.things` list. `children` say or offer what becomes of the thing. */
export function Thing(props: { thing: Named; children: ComponentChildren }): JSX.Element {
  const { thing, children } = props;
  const { kind, icon = trash, picture } = lookOf(thing);
  const name = thing.name.trim();
  const facts = [name && message(kind), originOf(thing)];
  return (
    <li>
      <span class="thing-picture">{picture?.(thing) || <Icon path={icon} />}</span>
      <span class="thing-words">
        <bdi>{name || message(kind)}</bdi>
        <small class="quiet">{facts.filter(Boolean).join(' · ')}</small>
      </span>
      {children}
    </li>
  );
}
