// The mode in which a game is played as homework.
import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { fingerprint } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import { ok } from '../../engine/result.ts';
import type { GameModule, GameState } from '../../games/contract.ts';
import { navigate } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { setsText as sets } from '../../platform/texts.ts';
import { saveOf } from '../../play/modes/dealing.ts';
import type { Mode, Session } from '../../play/modes/mode.ts';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import { RunBanner } from '../../play/runs/run-mode.tsx';
import { addGame, readWork } from './attempts.ts';
import { homeworkRoute, type Homework } from './homework.ts';
import type { Attempt } from './records.ts';
import type { ActivityStanding } from './replay.ts';

function homeworkMode(
  homework: Homework,
  seed: number,
  activity: ReadonlySignal<ActivityStanding>,
): Mode {
  /** The attempt, and its next deal while this activity is the one to do. */
  async function read(): Promise<{ attempt: Attempt; setup: unknown } | undefined> {
    const work = await readWork(homework);
    const current = work?.standing.ok ? work.standing.value.current : undefined;
    const isOurs = work?.latest.seed === seed && current?.id === activity.peek().id;
    return isOurs ? { attempt: work.latest, setup: current.setup } : undefined;
  }

  function isDealOf(log: Playthrough, setup: unknown): boolean {
    const parsed = log.rules.parseSetup(setup);
    return parsed.ok && fingerprint(parsed.value) === fingerprint(log.setup);
  }

  /** Adds the game on the table to the attempt, if it is over and is the one that was due. */
  async function keep(game: GameState | undefined, log: Playthrough | undefined): Promise<void> {
    if (!log || !game || log.status === 'playing') return;
    const next = await read();
    if (!next || next.attempt.lastGame === game.id) return;
    if (isDealOf(log, next.setup)) addGame(next.attempt, { ...game, moves: log.moves });
  }

  async function moveOn(session: Session): Promise<void> {
    // It may end while the attempt is being read, and must not then be dealt again.
    const inPlay = session.log?.status === 'playing' ? session.log : undefined;
    await keep(session.game.peek(), session.log);
    const next = await read();
    if (!next) return navigate(homeworkRoute(homework), { replace: true });
    if (inPlay && isDealOf(inPlay, next.setup)) return;
    await session.deal(Promise.resolve(ok(saveOf(session.definition, next.setup))));
  }

  return {
    slot: `homework/${homework.id}/${seed}`,
    title: homework.title,
    offers: homework.coach ? ['hint'] : [],
    attempts: 'one',
    async deal(game) {
      const next = await read();
      return next && ok(saveOf(game, next.setup));
    },
    onOpen: moveOn,
    onEnd: (state, log) => void keep(state, log),
    next: (session) => ({
      label: sets(activity.value.isFinished ? 'done' : 'next'),
      inPlace: true,
      run: () => moveOn(session),
    }),
    Banner: () => <RunBanner progress={{ ...activity.value, due: 0 }} name={player.value.name} />,
  };
}

interface ActivityProps {
  readonly homework: Homework;
  readonly module: GameModule;
  readonly seed: number;
  readonly activity: ActivityStanding;
}

export function ActivityPage({ homework, module, seed, activity }: ActivityProps): JSX.Element {
  const latest = useSignal(activity);
  useLayoutEffect(() => void (latest.value = activity), [activity]);
  const mode = useMemo(() => homeworkMode(homework, seed, latest), [homework.id, seed]);
  return <PlayPage module={module} mode={mode} />;
}
