import type { ComponentType, JSX } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { shellText as t } from '../../platform/texts.ts';
import { HomeLink } from './HomeLink.tsx';
import { pins, type Pin } from './records.ts';

export interface PinLook {
  readonly icon: string;
  /** A line on how it stands, such as whose turn it is. */
  readonly Note: ComponentType<{ readonly pin: Pin }>;
  /** Takes the icon's place for a gentle player. */
  readonly Cover?: ComponentType<{ readonly pin: Pin }>;
}

export type PinLooks = Readonly<Partial<Record<Pin['kind'], PinLook>>>;

/** What waits for this player, of the kinds in `looks`. */
export function Pins({ looks }: { readonly looks: PinLooks }): JSX.Element | null {
  const shown = pins.current.value.flatMap((pin) => {
    const look = looks[pin.kind];
    return look ? [{ pin, ...look }] : [];
  });
  if (shown.length === 0) return null;
  return (
    <nav class="home-links columns home-pins" aria-label={t('forYou')}>
      {shown.map(({ pin, icon, Note, Cover }) => (
        <HomeLink
          key={pin.route}
          route={pin.route}
          icon={icon}
          picture={gentle.value && Cover ? <Cover pin={pin} /> : undefined}
          title={pin.title}
        >
          <Note pin={pin} />
        </HomeLink>
      ))}
    </nav>
  );
}
