import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Result } from '../../../engine/result.ts';
import { playEffect } from '../../../platform/audio/sound.ts';
import { explain } from '../../../platform/messages.ts';
import { download, readDownload } from '../../../data/downloads.ts';
import { playerSettings } from '../../../data/settings.ts';
import { workerClient } from '../../../platform/workers.ts';
import { announce, say } from '../../../ui/overlays/say.ts';
import type { GameSession } from '../../contract.ts';
import type { Board } from '../board.ts';
import type { CoachWorker } from '../coach.worker.ts';
import type { Advice } from '../coach/advice.ts';
import { isModel, MODEL_BYTES, MODEL_PATH } from '../coach/model-file.ts';
import type { Types } from '../dealing.ts';
import type { Solution } from '../levels/solver.ts';
import type { View } from '../rules.ts';
import type { Goal } from '../setup.ts';
import type { Direction } from '../slide.ts';
import { t } from './words.ts';

const coach = workerClient<CoachWorker>(
  () => new Worker(new URL('../coach.worker.ts', import.meta.url), { type: 'module' }),
);

/** Autoplay's pause between moves, in milliseconds. */
const PAUSES = { slow: 800, steady: 300, fast: 110, flatOut: 0 } as const;
export const SPEEDS = Object.keys(PAUSES) as (keyof typeof PAUSES)[];

export const settings = playerSettings(
  '2048',
  v.object({
    speed: v.optional(v.picklist(SPEEDS), 'steady'),
    arrowButtons: v.optional(v.boolean(), false),
    allowLandscape: v.optional(v.boolean(), false),
  }),
);

/** From 0 to 1 while the model is being fetched. */
export const modelProgress = signal<number | undefined>(undefined);

/** A failed download is tried again, but not at every move of an autoplay. */
const RETRY_MILLIS = 60_000;
let model: Promise<Uint8Array | undefined> | undefined;
let modelGiven = false;

async function fetchModel(): Promise<void> {
  modelProgress.value = 0;
  const onProgress = (bytes: number): void => void (modelProgress.value = bytes / MODEL_BYTES);
  const fetched = await download(MODEL_PATH, { onProgress, isWhole: isModel });
  modelProgress.value = undefined;
  if (fetched.ok) return void (model = Promise.resolve(fetched.value));
  say(t('modelFailed'));
  setTimeout(() => (model = undefined), RETRY_MILLIS);
}

/** The model if it is on this device. If not, a download starts in the background. */
function modelAtHand(): Promise<Uint8Array | undefined> {
  return (model ??= readDownload(MODEL_PATH).then((bytes) => {
    if (bytes && isModel(bytes)) return bytes;
    void fetchModel();
    return undefined;
  }));
}

/** The coach is sent the board alone: never the seed. */
async function advise(board: Board): Promise<Advice | undefined> {
  try {
    const bytes = board.length === 4 && !modelGiven ? await modelAtHand() : undefined;
    if (bytes) {
      modelGiven = true;
      // A browser without WebAssembly keeps the heuristic.
      await coach.ask((worker) => worker.useModel(bytes)).catch(() => undefined);
    }
    return await coach.ask((worker) => worker.advise(board, 'normal'));
  } catch {
    modelGiven = false;
    say(t('coachFailed'));
    return undefined;
  }
}

interface Hint {
  readonly text: string;
  readonly best?: Direction;
  /** In free play, how the four moves compare. */
  readonly advice?: Advice;
}

async function levelHint(board: Board, goal: Goal): Promise<Hint> {
  const solved = await coach
    .ask<Result<Solution>>((worker) => worker.solve(board, goal))
    .catch(() => undefined);
  if (!solved) return { text: t('coachFailed') };
  if (!solved.ok) return { text: explain(solved.problem) };
  const [best] = solved.value ?? [];
  if (!best) return { text: t('hint.none') };
  return { best, text: t('hint.level', { direction: t(best), count: solved.value?.length ?? 0 }) };
}

async function hintFor({ board, level }: View): Promise<Hint | undefined> {
  if (level) return levelHint(board, level);
  const advice = await advise(board);
  const best = advice?.[0]?.direction;
  return advice && best && { advice, best, text: t('advice', { direction: t(best) }) };
}

export interface Coaching {
  /** The hint for the board now showing, if one was asked for. */
  readonly hint: ReadonlySignal<Hint | undefined>;
  readonly autoplaying: ReadonlySignal<boolean>;
  readonly askForHint: () => void;
  readonly setAutoplaying: (on: boolean) => void;
}

function createCoaching(session: GameSession<Types>): Coaching {
  const { game } = session;
  const hinted = signal<{ board: Board; hint: Hint } | undefined>(undefined);
  const autoplayedId = signal<string | undefined>(undefined);

  async function showHint(): Promise<void> {
    const view = game.peek()?.view;
    const hint = view && (await hintFor(view));
    if (!hint || game.peek()?.view.board !== view.board) return;
    hinted.value = { board: view.board, hint };
    playEffect('hint');
    announce(hint.text);
  }

  return {
    hint: computed(() =>
      hinted.value?.board === game.value?.view.board ? hinted.value?.hint : undefined,
    ),
    autoplaying: computed(
      () => game.value?.status === 'playing' && game.value.id === autoplayedId.value,
    ),
    askForHint: () => session.withHelp(() => void showHint()),
    setAutoplaying(on) {
      if (on) session.withHelp(() => (autoplayedId.value = game.peek()?.id));
      else autoplayedId.value = undefined;
    },
  };
}

/** Plays the coach's move after a pause, unless what it returns is called first. */
function autoplayNext(session: GameSession<Types>, coaching: Coaching): (() => void) | undefined {
  const board = coaching.autoplaying.value && session.game.value?.view.board;
  if (!board || !session.clock.running.value) return undefined;
  let wanted = true;
  const rested = new Promise((resolve) => setTimeout(resolve, PAUSES[settings.value.speed]));
  void Promise.all([advise(board), rested]).then(([advice]) => {
    if (!wanted) return;
    if (advice?.[0]) session.play(advice[0].direction, 'coach');
    else coaching.setAutoplaying(false);
  });
  return () => (wanted = false);
}

/** Hints, and autoplay, which waits whenever the clock does. */
export function useCoaching(session: GameSession<Types>): Coaching {
  const coaching = useMemo(() => createCoaching(session), [session]);
  useLayoutEffect(() => effect(() => autoplayNext(session, coaching)), [coaching]);
  return coaching;
}
