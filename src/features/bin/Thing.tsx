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
import { binText as t } from '../../platform/texts.ts';
import { pictureOf } from '../../play/player-name.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { lazy, useRecords } from '../../ui/loading.tsx';
import './bin.css';

interface Look {
  /** The message that names the kind. */
  readonly kind: Parameters<typeof t>[0];
  readonly icon?: string;
  /** Shown in place of the icon, for a value that has one. */
  readonly picture?: (thing: Named) => ComponentChildren;
}

const Level = lazy(async () => (await import('../../games/klotski/view/Tray.tsx')).LevelPicture);

function card(clip: Clip | undefined): ComponentChildren {
  const address = clip && cardAddress(clip);
  return address && <img class="thing-photo" src={address} alt="" />;
}

/** A deleted set's or item's first photo, which is out of the library's reach, or its drawing. */
function FirstPicture({ thing: { key, value } }: { readonly thing: Named }): ComponentChildren {
  const start = key.slice(1) as [player: string, set: string, item?: string];
  const photos = useRecords([], () => setMedia.picture.all(...start), start);
  if (photos?.[0]) return card(photos[0].clip);
  const drawing = typeof value.picture === 'string' && mediaAddress(value.picture);
  return drawing ? <img src={drawing} alt="" /> : <Icon path={cards} />;
}

/** By store: a row for each kind of record that declares a `binName`. */
export const LOOKS: Readonly<Record<string, Look>> = {
  players: {
    kind: 'kind.player',
    picture: ({ value }) => <img src={pictureOf(value as Player)} alt="" />,
  },
  sets: { kind: 'kind.set', picture: (thing) => <FirstPicture thing={thing} /> },
  'set-items': { kind: 'kind.item', picture: (thing) => <FirstPicture thing={thing} /> },
  'set-photos': { kind: 'kind.picture', picture: ({ value }) => card(value.clip as Clip) },
  'set-voices': { kind: 'kind.voice', icon: microphone },
  'set-versions': {
    kind: 'kind.version',
    icon: pencil,
    picture: ({ value }) => card((value as Version).card?.clip),
  },
  'klotski-levels': { kind: 'kind.level', picture: ({ value }) => <Level level={value} /> },
  'memoria-resets': { kind: 'kind.stars', icon: star },
  'carer-notes': { kind: 'kind.note', icon: note },
  classes: { kind: 'kind.class', icon: board },
  'class-pupils': { kind: 'kind.pupil', icon: student },
  'class-homework': { kind: 'kind.homework', icon: pencil },
};

function lookOf({ key }: Named): Look {
  return LOOKS[key[0]] ?? { kind: 'unnamed' };
}

/** Such as "from Gran, Family", or '' for a thing that is part of nothing. */
function originOf({ wholes = [] }: Named): string {
  const name = wholes.filter((whole) => whole.trim()).join(', ');
  return name && t('from', { name });
}

/** A thing that has no name goes by its kind, and where it is from. */
export function nameOf(thing: Named): string {
  return thing.name.trim() || `${t(lookOf(thing).kind)} ${originOf(thing)}`.trim();
}

/** A row of a `.things` list. `children` say or offer what becomes of the thing. */
export function Thing(props: { thing: Named; children: ComponentChildren }): JSX.Element {
  const { thing, children } = props;
  const { kind, icon = trash, picture } = lookOf(thing);
  const name = thing.name.trim();
  const facts = [name && t(kind), originOf(thing)];
  return (
    <li>
      <span class="thing-picture">{picture?.(thing) || <Icon path={icon} />}</span>
      <span class="thing-words">
        <bdi>{name || t(kind)}</bdi>
        <small class="quiet">{facts.filter(Boolean).join(' · ')}</small>
      </span>
      {children}
    </li>
  );
}
