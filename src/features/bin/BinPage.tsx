import trash from 'icon:trash';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DAYS_KEPT, type Binned } from '../../data/bin.ts';
import { formatList } from '../../platform/messages.ts';
import { binText as t, settingsText as settings } from '../../platform/texts.ts';
import { Guard } from '../../play/gentle/Guard.tsx';
import { BackLink } from '../../ui/controls/BackLink.tsx';
import { useBin } from '../../ui/controls/BinLink.tsx';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { ask, tell } from '../../ui/overlays/Dialog.tsx';
import { closeDialogs } from '../../ui/overlays/overlays.tsx';
import { say } from '../../ui/overlays/say.ts';
import { deleteForGood, restoreFromBin } from '../backup/all-records.ts';
import { reachOfDeleting } from '../devices/reach.ts';
import { LOOKS, nameOf, Thing } from '../things/Thing.tsx';
import './bin.css';

const SHOWN_AT_ONCE = 50;

async function report(change: Promise<boolean>, done: string): Promise<void> {
  if (await change) say(done);
  else await tell(t('title'), t('failed'));
}

function restore(thing: Binned): Promise<void> {
  return report(restoreFromBin(thing.key), t('restored', { name: nameOf(thing) }));
}

async function destroy(things: readonly Binned[], title: string, done: string): Promise<void> {
  const players = things.filter(({ key }) => key[0] === 'players').map(nameOf);
  const text = [
    players.length > 0 && t('withPlayers', { names: formatList(players) }),
    t('final'),
    reachOfDeleting(things.map(({ key }) => key[1])),
  ];
  const question = { title, text: text.filter(Boolean).join(' '), yes: t('destroy'), danger: true };
  if (await ask(question)) await report(deleteForGood(things.map(({ key }) => key)), done);
}

function Contents(): JSX.Element | null {
  const things = useBin(Object.keys(LOOKS));
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const list = useRef<HTMLUListElement>(null);
  /** The place of the row that was last acted on. The row that takes that place takes the focus. */
  const place = useRef<number>(undefined);
  useLayoutEffect(() => {
    const rows = [...(list.current?.children ?? [])];
    if (place.current === undefined || document.activeElement !== document.body) return;
    (rows[place.current] ?? rows.at(-1))?.querySelector('button')?.focus();
  }, [things, shown]);
  // Another tab may restore what an open question is about.
  useLayoutEffect(closeDialogs, [things?.map(({ key }) => key).join()]);
  if (!things) return null;

  const count = things.length;
  const showMore = (): void => {
    place.current = shown;
    setShown(shown + SHOWN_AT_ONCE);
  };
  const empty = (): void => void destroy(things, t('empty.title'), t('emptied'));
  return (
    <section class={`panel stack ${count === 0 ? 'bin-empty' : ''}`}>
      {count === 0 && <Icon path={trash} />}
      {count === 0 && <h2>{t('nothing')}</h2>}
      <p class="quiet">{t('note', { days: DAYS_KEPT })}</p>
      {count > 0 && (
        <ul class="things" ref={list} aria-label={t('title')}>
          {things.slice(0, shown).map((thing, index) => {
            const name = { name: nameOf(thing) };
            return (
              <Thing key={JSON.stringify(thing.key)} thing={thing}>
                <span class="thing-end" onClick={() => (place.current = index)}>
                  <Button aria-label={t('restore.named', name)} onClick={() => void restore(thing)}>
                    {t('restore')}
                  </Button>
                  <IconButton
                    icon={trash}
                    label={t('destroy.named', name)}
                    onClick={() =>
                      void destroy([thing], t('destroy.title', name), t('destroyed', name))
                    }
                  />
                </span>
              </Thing>
            );
          })}
        </ul>
      )}
      {count > shown && (
        <Button key={shown} onClick={showMore}>
          {t('more', { count: count - shown })}
        </Button>
      )}
      {count > 0 && (
        <Button kind="quiet" icon={trash} onClick={empty}>
          {t('empty')}
        </Button>
      )}
    </section>
  );
}

export function BinPage(): JSX.Element {
  return (
    <Page title={t('title')}>
      <Guard>
        <BackLink to="settings" label={settings('title')} />
        <Contents />
      </Guard>
    </Page>
  );
}
