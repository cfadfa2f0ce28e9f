import { computed, signal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../games/contract.ts';
import { saving } from '../../data/database.ts';
import { player } from '../../data/players.ts';
import { SlotStore, type Conflicts } from '../../data/slot-store.ts';
import { flush } from '../../data/writes.ts';
import { pageVisible } from '../../platform/visibility.ts';
import { dialogOpen } from '../../ui/overlays/Notices.tsx';
import { slotOf, type Mode } from '../modes/mode.ts';
import { onInput } from './input.ts';
import { LiveSession, type SessionPage } from './live-session.ts';

/** Sessions outlive their page, so a game that could not be saved is still there on coming back. */
const sessions = new Map<string, LiveSession>();
const watchedSignals = new WeakMap<LiveSession, Signal<boolean>>();

/**
 * The current player's session in this mode, showing whatever its store holds. It closes the
 * sessions that are saved and out of sight, so only the page being shown may call it.
 */
export async function openSession(
  definition: Game,
  mode: Mode,
  page: SessionPage & Conflicts,
): Promise<LiveSession> {
  const slot = slotOf(player.value.id, definition, mode);
  const key = [slot.player, slot.game, slot.slot].join('/');
  const earlier = sessions.get(key);
  if (earlier?.store.unsaved && !mode.store) return Object.assign(earlier, { mode });
  for (const [name, other] of sessions) {
    const isIdle = name === key || !(other.store.unsaved || watchedSignals.get(other)?.peek());
    if (isIdle && sessions.delete(name)) other.close();
  }
  const watched = signal(false);
  const store = mode.store?.() ?? new SlotStore(slot, page, watched);
  const session = new LiveSession({ definition, player: slot.player, mode, store, watched }, page);
  sessions.set(key, session);
  watchedSignals.set(session, watched);
  await session.restore();
  return session;
}

addEventListener('pagehide', () => void flush());

// Closing the tab is the one way to lose a game that could not be saved.
addEventListener('beforeunload', (event) => {
  const atRisk = [...sessions.values()].some((one) => one.store.unsaved && one.inProgress);
  if (atRisk && saving.peek() !== 'working') event.preventDefault();
});

/** The page is in sight, and no dialog covers it. */
export const attentive = computed(() => pageVisible.value && !dialogOpen.value);

/** Lets a session's clock run while it is on the page, in sight, and not played elsewhere. */
export function useWatched(session: LiveSession): void {
  useLayoutEffect(() => {
    const watched = watchedSignals.get(session) ?? signal(false);
    const stop = attentive.subscribe((now) => (watched.value = now));
    const { isElsewhere } = session.store;
    const stopListening = onInput(() => isElsewhere && (isElsewhere.value = false));
    return () => {
      stop();
      stopListening();
      watched.value = false;
    };
  }, [session]);
}
