// What a device says unasked. None of it loads the relay's client.
import info from 'icon:info';
import printer from 'icon:printer';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { currentIdOf, players } from '../../data/players.ts';
import { formatList } from '../../platform/messages.ts';
import { shellText as shell, linkText as t } from '../../platform/texts.ts';
import { playerName } from '../../play/player-name.ts';
import { linkRecords } from '../../relay/link/records.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { onDemand } from '../../ui/loading.tsx';
import './devices.css';

/** The names of those of these players who are on this device. */
export function namesOf(ids: readonly string[]): string {
  const current = ids.map(currentIdOf);
  return formatList(players.value.filter(({ id }) => current.includes(id)).map(playerName));
}

/** Says that another device has removed this one, until that is dismissed. */
export function RemovedNote(): JSX.Element | null {
  const removed = linkRecords.current.value.filter(({ isRemoved }) => isRemoved);
  if (removed.length === 0) return null;
  const names = namesOf(removed.map(({ player }) => player));
  return (
    <div class="devices-note row" role="note">
      <Icon path={info} />
      <p>
        {t('removed')}
        <br />
        {names && t('for', { names })}
      </p>
      <Button onClick={() => removed.forEach(({ key }) => linkRecords.discard(key))}>
        {shell('dismiss')}
      </Button>
    </div>
  );
}

interface OfferProps {
  /** All of it has been on screen. */
  readonly onSeen: () => void;
  readonly onDecline: () => void;
}

export function SheetOffer({ onSeen, onDecline }: OfferProps): JSX.Element {
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (sights) => sights.some(({ intersectionRatio }) => intersectionRatio >= 0.9) && onSeen(),
      { threshold: 0.9 },
    );
    if (note.current) watcher.observe(note.current);
    return () => watcher.disconnect();
  }, []);
  function make(): void {
    onSeen();
    onDemand(import('./choosing.tsx'), ({ offerSheet }) => offerSheet());
  }
  return (
    <div ref={note} class="devices-note row" role="note">
      <Icon path={info} />
      <p>{t('offer')}</p>
      <div class="row filled">
        <Button icon={printer} onClick={make}>
          {t('sheet.make')}
        </Button>
        <Button kind="quiet" onClick={onDecline}>
          {t('offer.no')}
        </Button>
      </div>
    </div>
  );
}
