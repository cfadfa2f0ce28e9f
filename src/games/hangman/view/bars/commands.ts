import type { Signal } from '@preact/signals';
import books from 'icon:books';
import eye from 'icon:eye';
import folder from 'icon:folder-open';
import gear from 'icon:gear';
import globe from 'icon:globe';
import keyboard from 'icon:keyboard';
import bulb from 'icon:lightbulb';
import plus from 'icon:plus-circle';
import signOut from 'icon:sign-out';
import users from 'icon:users';
import wrench from 'icon:wrench';
import type { RefObject } from 'preact';
import { capitalOf } from '../../../../content/letters/folding.ts';
import { playEffect } from '../../../../platform/audio/sound.ts';
import { chooseFiles } from '../../../../platform/files.ts';
import { navigate } from '../../../../platform/navigation.ts';
import { isApple } from '../../../../platform/shortcuts.ts';
import type { Command } from '../../../../ui/controls/command.ts';
import { say } from '../../../../ui/overlays/say.ts';
import { pickSet } from '../../../../ui/sets/SetPicker.tsx';
import { advise } from '../../coach.ts';
import { dealing, type HangmanGame, type HangmanProps } from '../../dealing.ts';
import { configureHangman } from '../dialogs/Configure.tsx';
import { showInstaller } from '../dialogs/Installer.tsx';
import { playForTwo } from '../dialogs/SecretWord.tsx';
import { configureShortcuts } from '../dialogs/Shortcuts.tsx';
import { configureToolbars } from '../dialogs/Toolbars.tsx';
import { settings } from '../settings.ts';
import { t, whyNot, type CommandId } from '../text.ts';
import { switchersFor } from '../switchers.ts';
import { wordsAround } from '../words.ts';

/** What the commands work on. */
export interface CommandContext extends HangmanProps {
  /** The game in which the player has put away a hint that was shown on arrival. */
  readonly hintHiddenIn: Signal<string | undefined>;
  /** The coach's letter. */
  readonly suggested: Signal<string | undefined>;
  readonly box: RefObject<HTMLInputElement | null>;
}

export type Commands = Readonly<Record<CommandId, Command>>;

type Definition = Omit<Command, 'label'>;

/** On a Mac, Option with a letter types an accent. */
const ALT = isApple ? 'Control+Alt' : 'Alt';
const isInstalled = matchMedia('(display-mode: standalone)').matches;
const isFirefox = navigator.userAgent.includes('Firefox');

/** Both keys are bound. Menus show the first, which is Ctrl unless the browser reserves that key. */
function controlOrAlt(key: string, controlWorks: boolean): string[] {
  const keys = [`Control+Key${key}`, `${ALT}+Key${key}`];
  return controlWorks ? keys : keys.reverse();
}

function standard(key: string): string[] {
  return [`$mod+Key${key}`, ...(isApple ? [`Control+Key${key}`] : [])];
}

function toggle(name: 'showHint' | 'showToolbar' | 'showKeys' | 'showStatus'): Definition {
  const checked = settings.value[name];
  return { checked, run: () => settings.update({ [name]: !checked }) };
}

/** A hint that came with someone's own word is shown whatever the setting, until it is put away. */
function hintToggle({ session, hintHiddenIn }: CommandContext): Definition {
  const game = session.game.peek();
  const { hint, picture, voice, isFromPack } = game?.info ?? {};
  if (isFromPack || !(hint || picture || voice)) return toggle('showHint');
  const checked = hintHiddenIn.value !== game?.id;
  return { checked, run: () => (hintHiddenIn.value = checked ? game?.id : undefined) };
}

async function chooseSet({ host }: CommandContext, source: { file?: File } = {}): Promise<void> {
  const set = await pickSet({ accepts: dealing.accepts, whyNot, ...source });
  if (set) host.playSet(set);
}

async function openFile(context: CommandContext): Promise<void> {
  const [file] = await chooseFiles();
  if (file) await chooseSet(context, { file });
}

async function giveAdvice(
  { session, suggested }: CommandContext,
  game?: HangmanGame,
): Promise<void> {
  const words = game ? await wordsAround(game.info) : [];
  const now = session.game.peek();
  if (!now || now.id !== game?.id) return;
  const { letter, fitting } = advise(now.view, words);
  if (letter === undefined) return;
  suggested.value = letter;
  playEffect('hint');
  say(t('advice', { letter: capitalOf(letter, now.view.language), count: fitting }));
}

/** Every command, once. The menus, the toolbar and the shortcuts all draw on these. */
export function commandsFor(context: CommandContext): Commands {
  const { session } = context;
  const game = session.game.peek();
  const definitions: Record<CommandId, Definition> = {
    new: {
      icon: plus,
      needs: 'next',
      keys: controlOrAlt('N', isInstalled && !isFirefox && !isApple),
      run: () => void session.next(),
    },
    open: {
      icon: folder,
      needs: 'newGame',
      keys: standard('O'),
      run: () => void openFile(context),
    },
    lists: {
      icon: books,
      needs: 'newGame',
      run: () => void chooseSet(context),
    },
    twoPlayers: {
      icon: users,
      needs: 'newGame',
      run: () => void playForTwo(context),
    },
    getWords: {
      icon: globe,
      keys: standard('G'),
      run: () => void showInstaller(session),
    },
    quit: {
      icon: signOut,
      keys: controlOrAlt('Q', !isFirefox && !isApple),
      run: () => navigate(''),
    },
    focus: { keys: [`${ALT}+KeyU`], run: () => context.box.current?.focus() },
    coach: {
      icon: bulb,
      needs: 'hint',
      keys: [`${ALT}+KeyC`],
      disabled: game?.status !== 'playing',
      run: () => session.withHelp(() => void giveAdvice(context, game)),
    },
    hint: { icon: eye, keys: [`${ALT}+KeyH`], ...hintToggle(context) },
    showToolbar: toggle('showToolbar'),
    showKeys: toggle('showKeys'),
    showStatus: toggle('showStatus'),
    shortcuts: { icon: keyboard, run: () => configureShortcuts(() => commandsFor(context)) },
    toolbars: {
      icon: wrench,
      run: () => configureToolbars({ ...commands, ...switchersFor(session) }),
    },
    configure: { icon: gear, run: () => configureHangman(session) },
  };
  const entries = Object.entries(definitions).map(([id, definition]) => {
    const { needs } = definition;
    const label = t(`do.${id as CommandId}`);
    const keys = settings.value.shortcuts[id] ?? definition.keys;
    const disabled = definition.disabled || (needs && !session.offers(needs));
    return [id, { ...definition, label, keys, disabled }];
  });
  const commands = Object.fromEntries(entries) as Commands;
  return commands;
}
