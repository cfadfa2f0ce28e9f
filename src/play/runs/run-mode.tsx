// The mode in which any game goes through a set, gentle or not.
import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { makeItem, type ItemSet } from '../../content/sets/set.ts';
import { fingerprint } from '../../engine/hash.ts';
import type { Playthrough } from '../../engine/playthrough.ts';
import { ok } from '../../engine/result.ts';
import type { Game } from '../../games/contract.ts';
import { newSeed } from '../../platform/chance.ts';
import { gentle } from '../../data/preferences.ts';
import { player } from '../../data/players.ts';
import { setsText as t } from '../../platform/texts.ts';
import '../../ui/controls/fields.css';
import { useRecords } from '../../ui/loading.tsx';
import { today } from '../daily/dailies.ts';
import { optionsOf, saveOf } from '../modes/dealing.ts';
import type { Mode, Session } from '../modes/mode.ts';
import { followFixedLevel, noteFixedLevel } from '../modes/own.ts';
import { dealNext, isDue, isPlayed, marksOf, playableItems } from './marks.ts';
import type { Dealt, Marks } from './marks.ts';
import { runDeals, setMarks } from './records.ts';
import './Run.css';

interface Run {
  readonly game: Game;
  /** Marks are kept under its id, so the sections of one set share them. */
  readonly set: ItemSet;
  /** Tells apart the runs through one set, which each have a game on the table. */
  readonly name: string;
  /** Leaves the game's page, once every item has been played. */
  readonly finish: () => void;
}

interface Progress {
  readonly done: number;
  readonly total: number;
  /** How many were missed on an earlier day. */
  readonly due: number;
}

async function readMarks(set: string, game: string): Promise<Marks> {
  const marks = await setMarks.all(player.peek().id, set, game);
  return new Map(marks.map((mark) => [mark.id, mark]));
}

export function useMarks(set: string, game: string): Marks | undefined {
  return useRecords([setMarks], () => readMarks(set, game), [set, game]);
}

/** Puts back these items to be played again. */
export async function reopen(
  set: string,
  game: string,
  items: readonly { id: string }[],
): Promise<void> {
  const marks = await readMarks(set, game);
  const opened = items
    .flatMap(({ id }) => marks.get(id) ?? [])
    .map(({ id, round }) => ({
      ...{ player: player.peek().id, set, game, id },
      ...{ round: round + 1, outcome: 'open' as const, tries: [], day: '' },
    }));
  setMarks.put(...opened);
}

/** How far the player has come, once that has been read. */
export function useProgress({ game, set }: Pick<Run, 'game' | 'set'>): Progress | undefined {
  const marks = useMarks(set.id, game.rules.id);
  const options = optionsOf(game);
  const items = useMemo(() => playableItems(game, options, set), [game, set, fingerprint(options)]);
  const day = today.value;
  return useMemo(() => {
    const own = marks && items.flatMap(({ id }) => marks.get(id) ?? []);
    const due = own?.filter((mark) => isDue(mark, day)).length ?? 0;
    return own && { done: own.filter(isPlayed).length, total: items.length, due };
  }, [items, marks, day]);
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
  latest: { readonly value: Run },
  progress: ReadonlySignal<Progress | undefined>,
): Mode {
  const {
    game,
    set: { id: set },
    name,
  } = latest.value;
  const slot = `set/${set}/${name}${gentle.value ? '/gentle' : ''}`;
  const place = { player: player.value.id, game: game.rules.id };
  const table = `${place.game}/${slot}`;
  /** A copy of the stored deal's `again`, with what has been missed since. */
  const again = new Set<string>();

  /** The items of this game, unless a restore has put another game in the slot. */
  async function dealtIn(log: Playthrough): Promise<readonly Dealt[] | undefined> {
    const stored = await runDeals.get(place.player, place.game, slot);
    if (stored?.setup !== fingerprint(log.setup)) return undefined;
    for (const id of stored.again ?? []) again.add(id);
    return stored.dealt;
  }

  async function mark(log: Playthrough, helped: boolean): Promise<void> {
    const dealt = await dealtIn(log);
    if (!dealt) return;
    const marks = marksOf(game, { log, dealt, helped }, today.peek());
    const missed = game.dealing.teaches ? marks.filter(({ outcome }) => outcome === 'later') : [];
    for (const { id } of missed) again.add(id);
    setMarks.put(...marks.map((one) => ({ ...place, set, ...one })));
  }

  const deal: Mode['deal'] = async () => {
    const marks = await readMarks(set, place.game);
    if (gentle.value) noteFixedLevel(game, table);
    const next = await dealNext(game, {
      options: optionsOf(game),
      set: latest.value.set,
      marks,
      today: today.peek(),
      seed: newSeed(),
      again,
    });
    if (!next) return undefined;
    for (const { item } of next.dealt) again.delete(item.id);
    const dealt = next.dealt.map(({ item, round }) => ({ item: makeItem(item.id, item), round }));
    // The log holds the setup as parsed, which may order its keys differently.
    const setup = game.rules.parseSetup(next.setup);
    if (!setup.ok) return setup;
    runDeals.put({ ...place, slot, setup: fingerprint(setup.value), dealt, again: [...again] });
    return ok(saveOf(game, setup.value));
  };

  /** Marks the game on the table as it stands, and deals the next. False if there is none. */
  async function moveOn(session: Session): Promise<boolean> {
    if (session.log) await mark(session.log, session.game.peek()?.helped === true);
    const next = await deal(game);
    if (next) await session.deal(Promise.resolve(next));
    return next !== undefined;
  }

  /** Whether a game in progress is still the run's: none of its items has been put back since. */
  async function isCurrent(log: Playthrough): Promise<boolean> {
    const [dealt, marks] = await Promise.all([dealtIn(log), readMarks(set, place.game)]);
    const isStale = ({ item, round }: Dealt): boolean =>
      round >= 0 && (marks.get(item.id)?.round ?? 0) > round;
    return dealt !== undefined && !dealt.some(isStale);
  }

  return {
    slot,
    get title() {
      return latest.value.set.title;
    },
    offers: ['hint', 'solver', 'next', 'newGame'],
    attempts: 'one',
    deal,
    keepsOptions: (options) => game.dealing.setOf?.(options) === set,
    async onOpen(session) {
      // First, before any wait: a page that has since been left must not use up a newly fixed level.
      if (gentle.value) await followFixedLevel(session, table);
      const { log } = session;
      const goesOn = log?.status === 'playing' && (await isCurrent(log));
      if (!goesOn && !(await moveOn(session))) latest.value.finish();
    },
    onEnd(state, log) {
      if (state.status !== 'playing') void mark(log, state.helped);
    },
    next(session) {
      const { done = 0, total = 1, due = 0 } = progress.value ?? {};
      const isLast = done === total && due === 0 && again.size === 0;
      return {
        label: t(isLast && !gentle.value ? 'summary' : 'next'),
        inPlace: true,
        async run() {
          if (!(await session.mayReplace())) return false;
          if (!(await moveOn(session))) latest.value.finish();
          return true;
        },
      };
    },
    Banner: () => <RunBanner progress={progress.value} />,
  };
}

/** One mode for as long as the run is the same, which follows edits to its set. */
export function useRunMode(run: Run): Mode {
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
  return useMemo(() => runMode(latest, progress), identity);
}
