import board from 'icon:chalkboard-teacher';
import cards from 'icon:cards';
import flag from 'icon:flag-checkered';
import pencil from 'icon:pencil-simple-line';
import people from 'icon:users-three';
import type { ComponentType, JSX } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { shellText as t } from '../../platform/texts.ts';
import { lazy } from '../../ui/loading.tsx';
import { HomeLink } from './HomeLink.tsx';
import { pins, type Pin } from '../../play/pins/records.ts';

interface PinKind {
  readonly icon: string;
  /** A line on how it stands, such as whose turn it is. Load it with `lazy`. */
  readonly Note?: ComponentType<{ readonly pin: Pin }>;
}

const KINDS: Readonly<Record<Pin['kind'], PinKind>> = {
  set: { icon: cards, Note: lazy(async () => (await import('../sets/PinNote.tsx')).PinNote) },
  room: {
    icon: people,
    Note: lazy(async () => (await import('../together/RoomNote.tsx')).RoomNote),
  },
  homework: {
    icon: pencil,
    Note: lazy(async () => (await import('../homework/HomeworkPage.tsx')).PinNote),
  },
  class: { icon: board, Note: lazy(async () => (await import('../class/ClassPage.tsx')).PinNote) },
  challenge: { icon: flag, Note: () => t('carryOn') },
};

const PinCover = lazy(async () => (await import('../sets/PinNote.tsx')).PinCover);

/** What waits for this player: everything, or one kind. */
export function Pins({ kind }: { readonly kind?: Pin['kind'] }): JSX.Element | null {
  const all = pins.current.value.filter((pin) => pin.kind === (kind ?? pin.kind));
  if (all.length === 0) return null;
  return (
    <nav class="home-links home-pins" aria-label={t('forYou')}>
      {all.map((pin) => {
        const { icon, Note } = KINDS[pin.kind];
        return (
          <HomeLink
            key={pin.route}
            route={pin.route}
            icon={icon}
            picture={gentle.value && pin.kind === 'set' ? <PinCover pin={pin} /> : undefined}
            title={pin.title}
          >
            {Note && <Note pin={pin} />}
          </HomeLink>
        );
      })}
    </nav>
  );
}
