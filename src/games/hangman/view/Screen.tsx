import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useShortcuts } from '../../../ui/controls/command.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { useChanges } from '../../hooks.ts';
import type { HangmanProps } from '../dealing.ts';
import { Bars, StatusBar } from './bars/Bars.tsx';
import { commandsFor } from './bars/commands.ts';
import { gentleActions, menusFor } from './bars/menus.ts';
import { switchersFor } from './switchers.ts';
import { announceNewWord, endingOf, soundAndAnnounce } from './feedback.ts';
import { Instruction, Play } from './Play.tsx';
import './Screen.css';
import { settings } from './settings.ts';
import { t } from './text.ts';
import { findPacks, findRecentSets, installOwnLanguage } from './words.ts';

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

export function Screen({ session, host }: HangmanProps): JSX.Element {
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

  const context = { session, host, hintHiddenIn, suggested, box };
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
      <Play {...context} commands={commands} />
    </GameFrame>
  );
}
