import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SlotStore } from '../../data/slot-store.ts';
import { uiText as ui, playText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useThrown } from '../../ui/hooks.ts';
import { nameOf } from '../games.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import type { LiveSession } from '../session/live-session.ts';
import { transfer } from './chrome.tsx';
import { exportSave } from './transfer.tsx';

interface GuardedGameProps {
  readonly session: LiveSession;
  readonly children: ComponentChildren;
}

/** If a screen throws, its game is unchanged, and can be retried, exported or put aside. */
export function GuardedGame({ session, children }: GuardedGameProps): ComponentChildren {
  const [error, retry] = useThrown();
  useLayoutEffect(() => (error ? session.clock.hold() : undefined), [error, session]);
  if (!error) return children;
  const { store, mode, definition, game } = session;
  return (
    <ProblemPage title={mode.title ?? nameOf(definition.rules.id)} text={t('crashed')}>
      <Button onClick={retry}>{ui('tryAgain')}</Button>
      {game.value && <Button onClick={() => transfer(session, exportSave)}>{t('export')}</Button>}
      {game.value && store instanceof SlotStore && mode.attempts !== 'one' && (
        <Button onClick={() => void store.exchange().then(retry)}>{t('putAside')}</Button>
      )}
    </ProblemPage>
  );
}
