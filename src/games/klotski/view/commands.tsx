// The buttons and the menu of a game in play.
import back from 'icon:arrow-left';
import undo from 'icon:arrow-u-up-left';
import redo from 'icon:arrow-u-up-right';
import reset from 'icon:arrows-clockwise';
import forward from 'icon:fast-forward';
import disk from 'icon:floppy-disk';
import gear from 'icon:gear';
import bulb from 'icon:lightbulb';
import pencil from 'icon:pencil-simple';
import skip from 'icon:skip-forward';
import steps from 'icon:steps';
import stop from 'icon:stop';
import tray from 'icon:tray-arrow-up';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { formatNumber } from '../../../platform/messages.ts';
import { playerSettings } from '../../../data/settings.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import type { Command, MenuItem } from '../../../ui/controls/command.ts';
import { Dialog } from '../../../ui/overlays/Dialog.tsx';
import { openDialog } from '../../../ui/overlays/overlays.tsx';
import type { GameState } from '../../contract.ts';
import { LevelChoice } from './MainMenu.tsx';
import { begin, levelOf, setupFor, type Klotski, type Level, type Props } from './starting.ts';
import type { SolverControls } from './useSolver.ts';
import { t } from './words.ts';
import { editPosition } from './own-levels.ts';

/** How many times its usual pace the solver may play at. */
const SPEEDS = [0.5, 1, 2, 4] as const;

export const settings = playerSettings(
  'klotski',
  v.object({ speed: v.optional(v.picklist(SPEEDS), 1), showToGo: v.optional(v.boolean(), false) }),
);

export function speedOptions(): { value: (typeof SPEEDS)[number]; label: string }[] {
  return SPEEDS.map((value) => ({ value, label: `${formatNumber(value)}×` }));
}

export interface Playing extends Props {
  readonly game: GameState<Klotski>;
  readonly solver: SolverControls;
  /** False once the solver has said that it has no answer. */
  readonly canSolve: boolean;
}

async function changeLevel(props: Props, current: Level): Promise<void> {
  const chosen = await openDialog<Level>(function Levels(close) {
    const [level, setLevel] = useState(current);
    const play = (
      <Button kind="primary" onClick={() => close(level)}>
        {t('play')}
      </Button>
    );
    return (
      <Dialog title={t('changeLevel')} onClose={() => close()} actions={play}>
        <LevelChoice level={level} onChange={setLevel} />
      </Dialog>
    );
  });
  if (chosen !== undefined) begin(props, setupFor(chosen));
}

function resetCommand(playing: Playing): Command {
  const { session, game, solver } = playing;
  const { band } = game.info;
  return {
    label: t(game.status === 'playing' && !game.info.journey ? 'reset' : 'restart'),
    icon: reset,
    keys: ['r'],
    run() {
      solver.stop();
      if (band && session.offers('newGame')) begin(playing, setupFor(band));
      else void session.restart();
    },
  };
}

/** One button, which shows the way and then offers to take it. */
function gentleActions({ session, game, solver, canSolve }: Playing): Command[] {
  const disabled = game.status !== 'playing';
  // Only a link can bring a board that has no solution.
  if (!canSolve)
    return [{ label: t('gentle.another'), primary: true, run: () => void session.next() }];
  return solver.hint
    ? [{ label: t('gentle.doIt'), icon: skip, keys: ['h'], run: solver.playBest }]
    : [{ label: t('hint'), icon: bulb, keys: ['h'], disabled, run: solver.showHint }];
}

function solveAllCommand({ game, solver, canSolve }: Playing): Command {
  if (solver.solving) {
    return { label: t('stop'), icon: stop, keys: ['s', 'Escape'], primary: true, run: solver.stop };
  }
  const disabled = !canSolve || game.status !== 'playing';
  return {
    label: t('solveAll'),
    icon: forward,
    keys: ['s'],
    needs: 'solver',
    disabled,
    run: solver.solveAll,
  };
}

function undoAndRedo({ session, game }: Playing): Command[] {
  return [
    {
      label: t('undo'),
      icon: undo,
      keys: ['u', '$mod+z'],
      disabled: !game.canUndo,
      run: () => session.undo(),
    },
    {
      label: t('redo'),
      icon: redo,
      keys: ['y', '$mod+Shift+z', '$mod+y'],
      disabled: !game.canRedo,
      run: () => session.redo(),
    },
  ];
}

/** The buttons hold still until the ending shows. */
export function actionsFor(playing: Playing, hasEnded: boolean): Command[] {
  const { session, host, game, solver, canSolve } = playing;
  if (session.gentle) return gentleActions(playing);
  if (hasEnded) {
    const mainMenu = { label: t('mainMenu'), icon: back, run: () => host.go('menu') };
    return [resetCommand(playing), ...(game.info.journey ? [] : [mainMenu])];
  }
  const disabled = !canSolve || game.status !== 'playing';
  const best = { label: t('bestMove'), icon: skip, keys: ['n'], disabled, run: solver.playBest };
  return [
    ...undoAndRedo(playing),
    { label: t('hint'), icon: bulb, keys: ['h'], needs: 'hint', disabled, run: solver.showHint },
    solver.solving
      ? solveAllCommand(playing)
      : session.offers('solver')
        ? best
        : resetCommand(playing),
  ];
}

function settingsMenu({ session, game }: Playing): MenuItem[] {
  const { speed, showToGo } = settings.value;
  const isToGoShown = showToGo && game.helped;
  return [
    {
      label: t('showToGo'),
      needs: 'hint',
      checked: isToGoShown,
      run() {
        if (isToGoShown) settings.update({ showToGo: false });
        else session.withHelp(() => settings.update({ showToGo: true }));
      },
    },
    {
      label: t('speed'),
      needs: 'solver',
      items: speedOptions().map(({ value, label }) => ({
        label,
        checked: value === speed,
        run: () => settings.update({ speed: value }),
      })),
    },
  ];
}

/** Opening the menu stops the solver, since it stops the clock. */
export function menuFor(playing: Playing): MenuItem[] {
  const { session, host, game, solver } = playing;
  const isOver = game.status !== 'playing';
  const edit = (): void => editPosition(host, game.view);
  const level = (): void => void changeLevel(playing, levelOf(game.info) ?? 1);
  const needs = 'newGame';
  return [
    ...(isOver ? undoAndRedo(playing) : []),
    ...(!isOver && session.offers('solver') ? [resetCommand(playing)] : []),
    ...(solver.solving ? [] : [solveAllCommand(playing)]),
    { label: t('changeLevel'), icon: steps, keys: ['l'], needs, run: level },
    { label: t('save'), icon: disk, needs, run: () => host.bookmark.save() },
    { label: t('load'), icon: tray, needs, run: () => void host.bookmark.load() },
    {
      label: t('edit.this'),
      icon: pencil,
      needs,
      disabled: game.info.picture !== undefined,
      run: edit,
    },
    { label: t('settings'), icon: gear, items: settingsMenu(playing) },
    { label: t('mainMenu'), icon: back, needs, run: () => host.go('menu') },
  ];
}
