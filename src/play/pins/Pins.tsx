import type { ComponentType, JSX } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { shellText as t } from '../../platform/texts.ts';
import { HomeLink } from './HomeLink.tsx';
import { pins, routesElsewhere, type Pin } from './records.ts';

export interface PinLook {
  readonly icon: string;
  /** A line on how it stands, such as whose turn it is. */
  readonly Note: ComponentType<{ readonly pin: Pin }>;
  /** Takes the icon's place for a gentle player. */
  readonly Cover?: ComponentType<{ readonly pin: Pin }>;
}

export type PinLooks = Readonly<Partial<Record<Pin['kind'], PinLook>>>;

/** Its set is out of reach. Its `Note` draws nothing, and names it again when the set is back. */
function isAway({ kind, title, route }: Pin): boolean {
  return kind === 'set' && (title === '' || routesElsewhere.value.includes(route));
}

/** What waits for this player, of the kinds in `looks`. */
export function Pins({ looks }: { readonly looks: PinLooks }): JSX.Element {
  const all = pins.current.value.flatMap((pin) => {
    const look = looks[pin.kind];
    return look ? [{ pin, ...look }] : [];
  });
  const [shown, away] = [
    all.filter(({ pin }) => !isAway(pin)),
    all.filter(({ pin }) => isAway(pin)),
  ];
  return (
    <>
      {away.map(({ pin, Note }) => (
        <Note key={pin.route} pin={pin} />
      ))}
      {shown.length > 0 && (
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
      )}
    </>
  );
}
