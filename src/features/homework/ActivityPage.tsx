// The mode in which a game is played as homework.
import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { navigate } from '../../platform/navigation.ts';
import { player } from '../../data/players.ts';
import { setsText as sets } from '../../platform/texts.ts';
import type { Mode } from '../../play/modes/mode.ts';
import { PlayPage } from '../../play/page/PlayPage.tsx';
import type { Progress } from '../../play/runs/marks.ts';
import { RunBanner } from '../../play/runs/run-mode.tsx';
import { runner } from '../../play/runs/runner.ts';
import type { LoadedGame } from '../sets/games-for.ts';
import { homeworkRun } from './attempts.ts';
import { homeworkRoute, type Homework } from './homework.ts';

interface ActivityProps extends LoadedGame {
  readonly homework: Homework;
  readonly seed: number;
  readonly activity: Progress;
}

function homeworkMode(
  { homework, seed, game }: ActivityProps,
  progress: ReadonlySignal<Progress>,
): Mode {
  return {
    ...runner(homeworkRun(homework, seed, game), {
      label: () => sets(progress.value.isFinished ? 'done' : 'next'),
      finish: () => navigate(homeworkRoute(homework), { replace: true }),
    }),
    slot: `homework/${homework.id}/${seed}`,
    title: homework.title,
    offers: homework.coach ? ['hint'] : [],
    Banner: () => <RunBanner progress={progress.value} name={player.value.name} />,
  };
}

export function ActivityPage(props: ActivityProps): JSX.Element {
  const { homework, module, seed, activity } = props;
  const progress = useSignal(activity);
  useLayoutEffect(() => void (progress.value = activity), [activity]);
  const mode = useMemo(() => homeworkMode(props, progress), [homework.id, seed]);
  return <PlayPage module={module} mode={mode} />;
}
