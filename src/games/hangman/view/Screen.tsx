import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalOf } from '../../../content/letters/folding.ts';
import { playEffect } from '../../../platform/audio/sound.ts';
import { useShortcuts } from '../../../ui/controls/command.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { say } from '../../../ui/overlays/say.ts';
import type { ScreenProps } from '../../contract.ts';
import { useChanges } from '../../hooks.ts';
import { advise } from '../coach.ts';
import type { HangmanTypes } from '../dealing.ts';
import { Bars, StatusBar } from './bars/Bars.tsx';
import { commandsFor, type CommandContext } from './bars/commands.ts';
import { gentleActions, menusFor } from './bars/menus.ts';
import { switchersFor } from './switchers.ts';
import { announceNewWord, endingOf, soundAndAnnounce } from './feedback.ts';
import { Instruction, Play } from './Play.tsx';
import './Screen.css';
import { settings } from './settings.ts';
import { t } from './text.ts';
import { findPacks, findRecentSets, installOwnLanguage, wordsAround } from './words.ts';

export function Help({ gentle }: { readonly gentle: boolean }): JSX.Element {
  if (gentle) return <p>{t('help.gentle')}</p>;
  return (
    <>
      <p>{t('help.goal')}</p>
      <p>{t('help.guess')}</p>
      <p>{t('help.more')}</p>
    </>
  );
}

export function Screen({ session, host }: ScreenProps<HangmanTypes>): JSX.Element {
  const { gentle } = session;
  // The frame and its menus follow these alone, so that a guess draws only the board again.
  const outline = useComputed(() => {
    const { id, status } = session.game.value ?? {};
    return id && `${id} ${status}`;
  });
  const game = outline.value ? session.game.peek() : undefined;
  const suggested = useSignal<string | undefined>(undefined);
  const hintHiddenIn = useSignal<string | undefined>(undefined);
  const box = useRef<HTMLInputElement>(null);

  async function giveAdvice(): Promise<void> {
    const words = game ? await wordsAround(game.info) : [];
    const now = session.game.peek();
    if (!now || now.id !== game?.id) return;
    const { letter, fitting } = advise(now.view, words);
    if (letter === undefined) return;
    suggested.value = letter;
    playEffect('hint');
    say(t('advice', { letter: capitalOf(letter, now.view.language), count: fitting }));
  }

  const context: CommandContext = {
    session,
    host,
    hintHiddenIn,
    focusBox: () => box.current?.focus(),
    askCoach: () => session.withHelp(() => void giveAdvice()),
  };
  const commands = commandsFor(context);
  const switchers = switchersFor(session);
  const menus = menusFor(context, commands, switchers);

  useLayoutEffect(() => {
    if (!gentle) void Promise.all([findPacks(), installOwnLanguage()]);
  }, [gentle]);
  useLayoutEffect(() => void (gentle || findRecentSets(game?.info.set)), [gentle, game?.info.set]);
  // The first word is dealt before there is a screen to hear of it.
  useLayoutEffect(() => void (game?.cause === 'started' && announceNewWord(game.view)), []);
  useShortcuts(gentle ? [] : [commands.focus]);
  useChanges(session, (changed) => {
    if (changed.cause !== 'helped') suggested.value = undefined;
    soundAndAnnounce(changed, session.gentle);
  });

  const { showStatus, animations } = settings.value;
  const isOver = game !== undefined && game.status !== 'playing';
  const variants = [gentle && 'hangman-gentle', !animations && 'hangman-still'];
  return (
    <GameFrame
      class={['hangman', ...variants].filter(Boolean).join(' ')}
      menu={[commands.new, ...menus]}
      above={!gentle && <Bars menus={menus} tools={{ ...commands, ...switchers }} />}
      below={!gentle && showStatus && <StatusBar session={session} info={game?.info} />}
      note={gentle ? <Instruction session={session} /> : undefined}
      actions={gentle ? gentleActions(session) : []}
      ending={isOver && endingOf(game, session)}
    >
      <Play session={session} commands={commands} box={box} suggested={suggested} />
    </GameFrame>
  );
}
