import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ok, type Result } from '../../engine/result.ts';
import type { GameModule } from '../../games/contract.ts';
import { explain } from '../../platform/messages.ts';
import { navigate } from '../../platform/navigation.ts';
import { playText as t } from '../../platform/texts.ts';
import { ChromeContext } from '../../ui/frame/chrome.ts';
import { LoadFailed, useAwaited } from '../../ui/loading.tsx';
import type { Mode } from '../modes/mode.ts';
import { ownMode } from '../modes/own.ts';
import { ProblemPage } from '../../ui/frame/ProblemPage.tsx';
import { useTimeKept } from '../care/useTimeKept.ts';
import type { LiveSession } from '../session/live-session.ts';
import { openSession, useWatched } from '../session/open-session.ts';
import { useAccent } from './accent.ts';
import { useChromeFor } from './chrome.tsx';
import { GuardedGame } from './GuardedGame.tsx';
import { hostFor, passHelpToBookmark } from './host.ts';
import { pendingTask, type PendingTask } from './incoming.ts';
import { promptsFor } from './prompts.ts';
import { useSeenDeals } from './seen-deals.ts';

interface PlayPageProps {
  readonly module: GameModule;
  /** Another slot is another session. */
  readonly mode: Mode;
  /** The game's page in the address. Only the player's own table has addresses for them. */
  readonly page?: string;
}

function taskFor({ mode, definition }: LiveSession): PendingTask | undefined {
  const waiting = pendingTask.peek();
  return mode.isOwn && waiting?.game === definition.rules.id ? waiting : undefined;
}

async function runPendingTask(session: LiveSession): Promise<void> {
  const waiting = taskFor(session);
  if (!waiting) return;
  pendingTask.value = undefined;
  await waiting.task(session);
}

/** `visit` is aborted when the page is left: a late game must not close the session now in play. */
async function prepare(
  { module, mode }: PlayPageProps,
  visit: AbortSignal,
): Promise<Result<LiveSession>> {
  const game = await module.load();
  visit.throwIfAborted();
  const session = await openSession(game, mode, promptsFor(module.id, mode));
  visit.throwIfAborted();
  await mode.beforeShown?.(session);
  // With nothing to ask, a link's game is on the table before the first screen is drawn.
  if (!session.inProgress) await runPendingTask(session);
  const dealt = session.game.peek() ? undefined : await mode.deal(game);
  const opened = dealt?.ok ? session.open(dealt.value, 'started') : dealt;
  return opened?.ok === false ? opened : ok(session);
}

/** The one page that plays any game in any mode. */
export function PlayPage(props: PlayPageProps): JSX.Element | null {
  const { module, mode, page } = props;
  const visit = useMemo(() => new AbortController(), [module, mode.slot]);
  useLayoutEffect(() => () => visit.abort(), [visit]);
  const prepared = useAwaited(() => prepare(props, visit.signal), [visit]);
  useAccent(module.accent);
  if (!prepared) return null;
  if (!('value' in prepared)) return <LoadFailed />;
  const session = prepared.value;
  if (!session.ok) return <ProblemPage title={t('cannotOpen')} text={explain(session.problem)} />;
  session.value.mode = mode;
  return <Playing key={mode.slot} session={session.value} routedPage={page} />;
}

/** `#/GAME` and `#/GAME/PAGE`: the player's own table. */
export function GamePage({ module, page }: { module: GameModule; page: string }): JSX.Element {
  return <PlayPage module={module} mode={ownMode()} page={page} />;
}

/** Counts the games that have come from outside since the page opened. */
function useDeliveries(session: LiveSession): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    if (!taskFor(session)) void session.mode.onOpen?.(session);
    return pendingTask.subscribe(() => {
      const before = session.game.peek();
      void runPendingTask(session).then(() => {
        const after = session.game.peek();
        if (after !== before && after?.cause === 'opened') setCount((last) => last + 1);
      });
    });
  }, [session]);
  return count;
}

interface PlayingProps {
  readonly session: LiveSession;
  readonly routedPage: string | undefined;
}

function Playing({ session, routedPage }: PlayingProps): JSX.Element {
  const { Screen, rules } = session.definition;
  const [ownPage, setOwnPage] = useState('');
  const page = routedPage ?? ownPage;
  const isEmpty = useComputed(() => session.game.value === undefined).value;
  const [hasDealFailed, setDealFailed] = useState(false);
  const deliveries = useDeliveries(session);
  useWatched(session);
  useTimeKept(rules.id);
  useSeenDeals(session);
  useLayoutEffect(() => passHelpToBookmark(session), [session]);
  // A game that was put aside, or deleted in another tab, leaves the table empty.
  useLayoutEffect(() => {
    if (isEmpty) void session.deal().then((isDealt) => setDealFailed(!isDealt));
  }, [isEmpty]);
  const host = useMemo(() => {
    const route = (to: string, options?: { replace?: boolean }): void =>
      navigate(to ? `${rules.id}/${to}` : rules.id, options);
    return hostFor(session, page, routedPage === undefined ? setOwnPage : route);
  }, [session, page]);
  const chrome = useChromeFor(session);
  const canShow = !isEmpty || (session.definition.hasWelcome && !session.gentle);
  return (
    <ChromeContext.Provider value={chrome}>
      {/* A game from outside gets fresh screens, which open on its board. */}
      <GuardedGame key={deliveries} session={session}>
        {canShow ? <Screen session={session} host={host} /> : hasDealFailed && <LoadFailed />}
      </GuardedGame>
    </ChromeContext.Provider>
  );
}
