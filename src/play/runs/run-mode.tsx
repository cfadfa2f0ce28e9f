// The mode in which any game goes through a set, gentle or not.
import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ItemSet } from '../../content/sets/set.ts';
import { fingerprint } from '../../engine/hash.ts';
import type { Game } from '../../games/contract.ts';
import { gentle } from '../../data/preferences.ts';
import { setsText as t } from '../../platform/texts.ts';
import '../../ui/controls/fields.css';
import { useRecords } from '../../ui/loading.tsx';
import { today } from '../daily/dailies.ts';
import { optionsOf } from '../modes/dealing.ts';
import type { Mode } from '../modes/mode.ts';
import { followFixedLevel, noteFixedLevel } from '../modes/own.ts';
import { playableItems } from '../modes/picker.ts';
import { progressOf, type Answers, type Progress } from './marks.ts';
import { storedAnswers } from './records.ts';
import { runner, type Runner } from './runner.ts';
import { placeOf, readAnswers, setRun } from './set-run.ts';
import './Run.css';

interface RunPlan {
  readonly game: Game;
  readonly set: ItemSet;
  /** Tells apart the runs through one set, which each have a game on the table. */
  readonly name: string;
  /** Leaves the game's page, once every item has been played. */
  readonly finish: () => void;
}

export function useAnswers(set: string, game: string): Answers | undefined {
  return useRecords([storedAnswers], () => readAnswers(placeOf(set, game)), [set, game]);
}

/** How far the player has come, once that has been read. */
export function useProgress({ game, set }: Pick<RunPlan, 'game' | 'set'>): Progress | undefined {
  const answers = useAnswers(set.id, game.rules.id);
  const options = optionsOf(game);
  const items = useMemo(
    () => playableItems({ game, options, set }),
    [game, set, fingerprint(options)],
  );
  const day = today.value;
  return useMemo(() => answers && progressOf(game, items, answers, day), [items, answers, day]);
}

export function progressText({ done, total, due }: Progress): string {
  return done === total && due > 0
    ? t('toPractise', { count: due })
    : t('progress', { done, total });
}

interface RunBannerProps {
  readonly progress: Progress | undefined;
  /** Whose work it is, where several may share the device. */
  readonly name?: string;
}

/** A gentle player sees the bar fill, and no figures. */
export function RunBanner({ progress, name }: RunBannerProps): JSX.Element {
  return (
    <p class="frame-banner run-banner">
      {name && <bdi>{name}</bdi>}
      <progress
        class="progress"
        aria-hidden="true"
        value={progress?.done ?? 0}
        max={progress?.total ?? 1}
      />
      <span class={gentle.value ? 'unseen' : undefined}>{progress && progressText(progress)}</span>
    </p>
  );
}

function runMode(
  latest: { readonly value: RunPlan },
  progress: ReadonlySignal<Progress | undefined>,
): Mode & Runner {
  const { game, set, name } = latest.value;
  const slot = `set/${set.id}/${name}${gentle.value ? '/gentle' : ''}`;
  const table = `${game.rules.id}/${slot}`;
  const run = setRun(game, slot, () => latest.value.set);
  const steps = runner(run, {
    label: () => t(progress.value?.isFinished && !gentle.value ? 'summary' : 'next'),
    finish: () => latest.value.finish(),
  });

  return {
    ...steps,
    slot,
    get title() {
      return latest.value.set.title;
    },
    offers: ['hint', 'solver', 'next', 'newGame'],
    deal() {
      if (gentle.value) noteFixedLevel(game, table);
      return steps.deal(game);
    },
    keepsOptions: (options) =>
      game.dealing.setOf?.(options) === set.id && !game.dealing.turns?.hasOpponent?.(options),
    async onOpen(session) {
      // First, before any wait: a page that has since been left must not use up a newly fixed level.
      if (gentle.value) await followFixedLevel(session, table);
      await steps.onOpen(session);
    },
    Banner: () => <RunBanner progress={progress.value} />,
  };
}

/** One mode for as long as the run is the same, which follows edits to its set. */
export function useRunMode(run: RunPlan): Mode {
  const identity = [run.game, run.set.id, run.name, gentle.value];
  const latest = useMemo(() => ({ value: run }), identity);
  latest.value = run;
  useLayoutEffect(
    // A run that ends after its page was left must not lead away from the next page.
    () => () => void (latest.value = { ...latest.value, finish: () => undefined }),
    [latest],
  );
  const now = useProgress(run);
  const progress = useSignal(now);
  useLayoutEffect(() => void (progress.value = now), [now]);
  const mode = useMemo(() => runMode(latest, progress), identity);
  // Another tab can correct the word that is being asked.
  useLayoutEffect(() => void mode.recheck(), [run.set]);
  return mode;
}
