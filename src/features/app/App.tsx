import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { path } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { shellText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { lazy } from '../../ui/loading.tsx';
import { useThrown } from '../../ui/hooks.ts';
import { Notices } from '../../ui/overlays/Notices.tsx';
import { closeDialogs, Overlays } from '../../ui/overlays/overlays.tsx';
import { say, toast } from '../../ui/overlays/say.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { OF_THE_DEVICE, routeTo } from './routes.tsx';
import { leaving } from './storage.ts';
import { StorageNotice } from './StorageNotice.tsx';

const PlayerChanged = lazy(
  async () => (await import('../players/PlayerChanged.tsx')).PlayerChanged,
);

export function App(): JSX.Element {
  const [name = '', ...rest] = path.value.split(/[?]/)[0]?.split('/') ?? [];
  useLayoutEffect(() => path.subscribe(closeDialogs), []);
  useLayoutEffect(() => scrollTo(0, 0), [name]);
  // One player's Undo is not for the next to press.
  useLayoutEffect(
    () => () => void (toast.peek()?.action && (toast.value = undefined)),
    [player.value.id],
  );
  return (
    <>
      <Notices />
      <StorageNotice />
      <Guarded
        key={name === '' || OF_THE_DEVICE.includes(name) ? name : `${name}/${player.value.id}`}
      >
        {routeTo(name, rest.join('/').replace(/\/$/, ''))}
      </Guarded>
      <GuardedDialogs />
      {leaving.value && (
        <PlayerChanged {...leaving.value} onClose={() => (leaving.value = undefined)} />
      )}
    </>
  );
}

/** A dialog that throws is closed, and the page behind it carries on. */
function GuardedDialogs(): JSX.Element | null {
  const [error, reset] = useThrown();
  useLayoutEffect(() => {
    if (!error) return;
    closeDialogs();
    say(t('crashed'));
    reset();
  }, [error]);
  return error ? null : <Overlays />;
}

/** If a view throws, only that view is replaced by an error. The game's log is already saved. */
function Guarded({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error] = useThrown();
  if (!error) return children;
  return (
    <ProblemPage title={t('crashed')} text={t('crashedText')}>
      <Button onClick={() => location.reload()}>{t('reload')}</Button>
    </ProblemPage>
  );
}
