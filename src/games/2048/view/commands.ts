import redo from 'icon:arrow-clockwise';
import undo from 'icon:arrow-counter-clockwise';
import restart from 'icon:arrows-clockwise';
import arrows from 'icon:arrows-out-cardinal';
import catIcon from 'icon:cat';
import rotate from 'icon:device-rotate';
import grid from 'icon:grid-four';
import bulb from 'icon:lightbulb';
import map from 'icon:map-trifold';
import play from 'icon:play';
import plus from 'icon:plus';
import stop from 'icon:stop';
import { navigate } from '../../../platform/navigation.ts';
import type { Command, MenuItem } from '../../../ui/controls/command.ts';
import type { GameSession, GameState } from '../../contract.ts';
import { SIZES } from '../board.ts';
import { APPETITES, optionsLike, type Info, type Options, type Types } from '../dealing.ts';
import { settings, type Coaching } from './coaching.ts';
import { characterCalled, CHARACTERS } from './pieces.ts';
import { t } from './words.ts';

/** Deals a game like the one on the table, but for `changes`. */
export function newGame(session: GameSession<Types>, info: Info, changes?: Partial<Options>): void {
  void session.newGame({ ...optionsLike(info), ...changes });
}

function freePlayMenu(session: GameSession<Types>, info: Info): MenuItem[] {
  return [
    {
      label: t('size'),
      icon: grid,
      needs: 'newGame',
      items: SIZES.map((size) => ({
        label: t('sizeOf', { size }),
        checked: size === info.size,
        run: () => newGame(session, info, { size }),
      })),
    },
    {
      label: t('character'),
      icon: catIcon,
      needs: 'newGame',
      items: CHARACTERS.map(({ id }) => ({
        label: t('characterWants', { name: t(`character.${id}`), count: APPETITES[id] }),
        checked: info.mode === 'cat' && id === characterCalled(info.character).id,
        run: () => newGame(session, info, { mode: 'cat', character: id }),
      })),
    },
  ];
}

function toggle(name: 'arrowButtons' | 'allowLandscape', icon: string): Command {
  const checked = settings.value[name];
  return { label: t(name), icon, checked, run: () => settings.update({ [name]: !checked }) };
}

/** The frame's buttons and menu. Undo counts as help in free play, and is free in a level. */
export function commandsFor(
  session: GameSession<Types>,
  { info, status, canUndo, canRedo }: GameState<Types>,
  coaching: Coaching,
): { actions: Command[]; menu: MenuItem[] } {
  const over = status !== 'playing';
  const autoplaying = coaching.autoplaying.value;
  function takeBack(): void {
    coaching.setAutoplaying(false);
    if (info.level) session.undo();
    else session.withHelp(() => session.undo());
  }
  const all = {
    undo: {
      label: t('undo'),
      icon: undo,
      keys: ['KeyU', '$mod+KeyZ'],
      disabled: !canUndo,
      run: takeBack,
    },
    redo: {
      label: t('redo'),
      icon: redo,
      keys: ['$mod+Shift+KeyZ', '$mod+KeyY'],
      disabled: !canRedo,
      run: () => session.redo(),
    },
    restart: {
      label: t('restart'),
      icon: restart,
      keys: ['KeyR'],
      disabled: !canUndo,
      run: () => void session.restart(),
    },
    hint: {
      label: t('hint'),
      icon: bulb,
      keys: ['KeyI'],
      needs: 'hint',
      disabled: over || autoplaying,
      run: coaching.askForHint,
    },
    autoplay: {
      label: t(autoplaying ? 'stop' : 'autoplay'),
      icon: autoplaying ? stop : play,
      keys: ['KeyP'],
      needs: 'solver',
      disabled: over,
      run: () => coaching.setAutoplaying(!autoplaying),
    },
    newGame: {
      label: t('newGame'),
      icon: plus,
      keys: ['KeyN'],
      needs: 'newGame',
      run: () => newGame(session, info),
    },
    journey: {
      label: t('journey'),
      icon: map,
      needs: 'newGame',
      run: () => navigate('2048/journey'),
    },
  } satisfies Record<string, Command>;
  const toggles = [toggle('arrowButtons', arrows), toggle('allowLandscape', rotate)];
  if (info.level)
    return {
      actions: [all.undo, all.redo, all.hint, all.restart],
      menu: [all.newGame, all.journey, ...toggles],
    };
  // A command's keys are bound once, by its button.
  const again = (command: Command): Command => ({ ...command, keys: undefined });
  return {
    actions: [all.undo, all.hint, all.autoplay, all.newGame],
    menu: [
      again(all.newGame),
      all.journey,
      again(all.undo),
      all.redo,
      ...freePlayMenu(session, info),
      ...toggles,
    ],
  };
}
