import clock from 'icon:clock-counter-clockwise';
import controller from 'icon:game-controller';
import gear from 'icon:gear';
import image from 'icon:image';
import quotes from 'icon:quotes';
import { PICTURE_WORDS, SAYINGS } from '../../../../content/sets/built-in.ts';
import type { Command, Submenu } from '../../../../ui/controls/command.ts';
import type { HangmanSession } from '../../dealing.ts';
import { t } from '../text.ts';
import { recentSets } from '../words.ts';
import type { CommandContext, Commands } from './commands.ts';
import type { Switchers } from '../switchers.ts';

function recentMenu(context: CommandContext): Submenu {
  const disabled = !context.session.offers('newGame');
  const sets = recentSets.value.map((set) => ({
    label: set.title,
    disabled,
    run: () => context.host.playSet(set),
  }));
  const none = { label: t('noLists'), disabled: true, run: () => undefined };
  const items = sets.length > 0 ? sets : [none];
  return { label: t('menu.recent'), icon: clock, needs: 'newGame', items };
}

export function menusFor(
  context: CommandContext,
  commands: Commands,
  switchers: Switchers,
): Submenu[] {
  const { open, lists, twoPlayers, coach, getWords, quit } = commands;
  const { showToolbar, showKeys, hint, showStatus, shortcuts, toolbars, configure } = commands;
  const shown = { label: t('menu.toolbars'), items: [showToolbar, showKeys] };
  return [
    {
      label: t('menu.game'),
      icon: controller,
      items: [commands.new, open, recentMenu(context), lists, twoPlayers, coach, getWords, quit],
    },
    switchers.category,
    switchers.language,
    switchers.look,
    {
      label: t('menu.settings'),
      icon: gear,
      items: [shown, hint, showStatus, shortcuts, toolbars, configure],
    },
  ];
}

/** A gentle player's one button, which goes from pictures to sayings and back. */
export function gentleActions(session: HangmanSession): Command[] {
  const set = session.game.peek()?.info.set;
  if (!session.offers('options') || (set !== PICTURE_WORDS && set !== SAYINGS)) return [];
  const gentleSet = set === SAYINGS ? PICTURE_WORDS : SAYINGS;
  const run = (): void => void session.newGame({ gentleSet });
  if (set === SAYINGS) return [{ label: t('gentle.pictures'), icon: image, run }];
  return [{ label: t('gentle.sayings'), icon: quotes, run }];
}
