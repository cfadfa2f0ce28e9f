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
import { cardAddress } from '../../content/sets/media.ts';
import type { Clip, Version } from '../../content/sets/stored-item.ts';
import type { Named } from '../../data/bin.ts';
import type { Fields } from '../../data/stored-record.ts';
import { binText as t } from '../../platform/texts.ts';
import { pictureOf } from '../../play/player-name.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { lazy } from '../../ui/loading.tsx';
import './bin.css';

interface Look {
  /** The message that names the kind. */
  readonly kind: Parameters<typeof t>[0];
  readonly icon?: string;
  /** Shown in place of the icon, for a value that has one. */
  readonly picture?: (value: Fields) => ComponentChildren;
}

const Level = lazy(async () => (await import('../../games/klotski/view/Tray.tsx')).LevelPicture);

function card(clip: Clip | undefined): ComponentChildren {
  const address = clip && cardAddress(clip);
  return address && <img src={address} alt="" />;
}

/** By store: a row for each kind of record that declares a `binName`. */
export const LOOKS: Readonly<Record<string, Look>> = {
  players: {
    kind: 'kind.player',
    picture: ({ picture }) => <img src={pictureOf({ picture: String(picture) })} alt="" />,
  },
  sets: { kind: 'kind.set', icon: cards },
  'set-items': { kind: 'kind.item', icon: cards },
  'set-photos': { kind: 'kind.picture', picture: ({ clip }) => card(clip as Clip) },
  'set-voices': { kind: 'kind.voice', icon: microphone },
  'set-versions': {
    kind: 'kind.version',
    icon: pencil,
    picture: (version) => card((version as Version).card?.clip),
  },
  'klotski-levels': { kind: 'kind.level', picture: (level) => <Level level={level} /> },
  'memoria-resets': { kind: 'kind.stars', icon: star },
  'carer-notes': { kind: 'kind.note', icon: note },
  classes: { kind: 'kind.class', icon: board },
  'class-pupils': { kind: 'kind.pupil', icon: student },
  'class-homework': { kind: 'kind.homework', icon: pencil },
};

function lookOf({ key }: Named): Look {
  return LOOKS[key[0]] ?? { kind: 'unnamed' };
}

/** A thing that has no name goes by its kind. */
export function nameOf(thing: Named): string {
  return thing.name.trim() || t(lookOf(thing).kind);
}

/** A row of a `.things` list. `children` say or offer what becomes of the thing. */
export function Thing(props: { thing: Named; children: ComponentChildren }): JSX.Element {
  const { thing, children } = props;
  const { kind, icon = trash, picture } = lookOf(thing);
  const facts = [
    thing.name.trim() && t(kind),
    thing.whole && t('from', { name: nameOf(thing.whole) }),
  ];
  return (
    <li>
      <span class="thing-picture">{picture?.(thing.value) || <Icon path={icon} />}</span>
      <span class="thing-words">
        <bdi>{nameOf(thing)}</bdi>
        <small class="quiet">{facts.filter(Boolean).join(' · ')}</small>
      </span>
      {children}
    </li>
  );
}
