import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { playEffect } from '../../../platform/audio/sound.ts';
import { explain, formatNumber } from '../../../platform/messages.ts';
import { phoneIsSideways } from '../../../platform/orientation.ts';
import { GameFrame, type Figure } from '../../../ui/frame/GameFrame.tsx';
import { announce, say, useAnnounced } from '../../../ui/overlays/say.ts';
import type { GameSession, GameState, ScreenProps } from '../../contract.ts';
import { useClockHeld } from '../../hooks.ts';
import type { Types } from '../dealing.ts';
import { plainestMove, type Direction } from '../slide.ts';
import { Board } from './Board.tsx';
import { settings, useCoaching, type Coaching } from './coaching.ts';
import { commandsFor, newGame } from './commands.ts';
import { directionCommands, Pointer } from './Directions.tsx';
import { useFeedback } from './feedback.ts';
import { ModelProgress, Note } from './Note.tsx';
import './Screen.css';
import { Segments } from './Segments.tsx';
import { Spectacle } from './Spectacle.tsx';
import { SwipeArea } from './SwipeArea.tsx';
import { UprightNotice } from './UprightNotice.tsx';
import { aimText, endingOf, t } from './words.ts';

type Session = GameSession<Types>;
type Game = GameState<Types>;

const MODES = ['cat', 'classic'] as const;

/** The game, followed only when something changes that the frame shows. Most moves do not. */
function useFramedGame({ game }: Session): Game | undefined {
  void useComputed(() => {
    const { id, status, canUndo, canRedo, helped } = game.value ?? {};
    return [id, status, canUndo, canRedo, helped].join();
  }).value;
  return game.peek();
}

type Reading = (now: Game) => number | string;

/** A figure that follows the game by itself, so that a move does not draw the frame again. */
function Live({ session, read }: { session: Session; read: Reading }): string {
  const value = session.game.value ? read(session.game.value) : '';
  return typeof value === 'number' ? formatNumber(value) : value;
}

function figuresOf(session: Session, { info, helped }: Game): Figure[] {
  const live = (label: string, read: Reading): Figure => ({
    label,
    value: <Live session={session} read={read} />,
  });
  const moves = live(t('moves'), ({ moveCount }) => moveCount);
  const highest = live(t('highest'), ({ view }) => String(view.highest));
  if (info.isRace) return [moves, highest];
  if (info.level) {
    const par = info.level.par === undefined ? [] : [{ label: t('par'), value: info.level.par }];
    return [live(t('movesLeft'), ({ view }) => view.level?.movesLeft ?? 0), moves, ...par];
  }
  return [
    live(t(helped ? 'helpedScore' : 'score'), ({ view }) => view.score),
    live(t('best'), ({ view, summary, counts, unhelpedMeasure = 0 }) => {
      const tally = session.tallies.value.find(({ variant }) => variant === summary.variant);
      return Math.max(tally?.best ?? 0, counts ? view.score : unhelpedMeasure);
    }),
    info.mode === 'cat' ? live(t('fed'), ({ view }) => view.catsFed) : highest,
  ];
}

interface LiveBoardProps {
  readonly session: Session;
  readonly coaching: Coaching;
  readonly prompted: Direction | undefined;
}

/** The one part of the screen that every move draws again. */
function LiveBoard({ session, coaching, prompted }: LiveBoardProps): JSX.Element | null {
  const game = session.game.value;
  const moment = useFeedback(session, coaching.autoplaying);
  const suggested = coaching.hint.value?.best ?? prompted;
  if (!game) return null;
  return (
    <Board board={game.view.board} character={game.info.character} events={game.events}>
      {suggested && <Pointer direction={suggested} />}
      {moment && <Spectacle key={moment} moment={moment} size={game.info.size} />}
    </Board>
  );
}

export function Screen({ session }: ScreenProps<Types>): JSX.Element | null {
  const game = useFramedGame(session);
  const coaching = useCoaching(session);
  const locked = phoneIsSideways.value && !settings.value.allowLandscape;
  useClockHeld(session.clock, locked);
  const prompted = game && session.prompting.value ? plainestMove(game.view.board) : undefined;
  const prompt = prompted && t('gentle.prompt', { direction: t(prompted) });
  useAnnounced(prompt);
  if (!game) return null;
  const { info, view, status } = game;

  function move(direction: Direction): void {
    coaching.setAutoplaying(false);
    const played = session.play(direction);
    if (played.ok) return;
    playEffect('refuse');
    // In a quick game, pushing at a wall is too common to put up a notice for.
    (session.gentle ? say : announce)(explain(played.problem));
  }

  const gentleParts = {
    class: 'gentle-2048',
    note: prompt ?? (view.level ? aimText(view.level.aim) : t('gentle.note', { goal: view.goal })),
    actions: status === 'playing' ? directionCommands(move) : [],
  };
  const usualParts = {
    class: 'frame-2048',
    note: <Note session={session} coaching={coaching} onMove={move} />,
    controls: !info.level && session.offers('newGame') && (
      <Segments
        label={t('mode')}
        value={info.mode}
        options={MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
        onChange={(mode) => newGame(session, info, { mode })}
      />
    ),
    ...commandsFor(session, game, coaching),
  };
  return (
    <>
      <GameFrame
        shape={1}
        figures={figuresOf(session, game)}
        ending={status !== 'playing' && endingOf(game)}
        {...(session.gentle ? gentleParts : usualParts)}
      >
        <SwipeArea onMove={move}>
          <LiveBoard session={session} coaching={coaching} prompted={prompted} />
        </SwipeArea>
        <ModelProgress />
      </GameFrame>
      {locked && <UprightNotice onAllow={() => settings.update({ allowLandscape: true })} />}
    </>
  );
}
