import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { itemWithPicture } from '../../../content/sets/media.ts';
import { sayItem, stopSaying } from '../../../content/sets/say.ts';
import { playEffect } from '../../../platform/audio/sound.ts';
import { reducedMotion } from '../../../data/preferences.ts';
import { Choice, setting } from '../../../ui/controls/fields.tsx';
import type { EndingWords } from '../../../ui/frame/chrome.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { useDelayed } from '../../../ui/hooks.ts';
import { announce, say } from '../../../ui/overlays/say.ts';
import type { GameState } from '../../contract.ts';
import { useChanges } from '../../hooks.ts';
import { cellName } from '../grid.ts';
import { makeMove } from '../layout.ts';
import { COLLECTION, isWandering, LEVELS, traditionalOf, variantOf } from '../levels.ts';
import { routeOf } from '../moves.ts';
import { isClassic, pieceLettered, type Board as Frame } from '../position.ts';
import type { NoAnswer } from '../solver/search.ts';
import { Board, usePosition } from './Board.tsx';
import { actionsFor, menuFor, settings, speedOptions } from './commands.tsx';
import { bestOf, tallyOf } from './MainMenu.tsx';
import './Play.css';
import { begin, levelOf, setupFor, titleOf, type Klotski, type Props } from './starting.ts';
import { proportionOf } from './Tray.tsx';
import { useSolver, useToGo } from './useSolver.ts';
import { pieceName, t, wayOf } from './words.ts';
import { searched, SearchProgress } from './workers.tsx';

type Game = GameState<Klotski>;

const NONE = '–';

/** With the frame's own wait, as long as the goal's piece takes to leave in Tray.css. */
const LEAVING_MILLIS = 650;

function figure(count: number | NoAnswer | undefined): number | string {
  return typeof count === 'number' ? count : NONE;
}

function wonTitle({ info }: Game): string {
  return info.picture === undefined ? t('won') : (info.name ?? t('picture.won'));
}

/** The sound and the speech that follow a change in the game. */
function comment(game: Game, board: Frame): void {
  const count = game.view.moves;
  if (game.cause === 'started') announce(t('started'));
  if (game.cause === 'undo') {
    playEffect('undo');
    announce(t('undone', { count }));
  }
  for (const event of game.events) {
    if (event.type === 'slid') {
      const cell = cellName(event.route.at(-1) ?? event.piece.at);
      playEffect('slide');
      announce(t('moved', { block: pieceName(board, event.piece), cell, count }));
    } else {
      playEffect('win');
      announce(`${wonTitle(game)} ${t('wonIn', { count })}`);
    }
  }
}

/** A numbered level leads to the next, and so does one of the collection. A dealt one is dealt again. */
function stepAfter(props: Props, { info }: Game): EndingWords['next'] {
  if (info.band ?? info.gentle ?? info.picture) return undefined;
  const level = levelOf(info);
  const label = t('nextLevel');
  if (typeof level === 'number' && level < LEVELS.length) {
    return { label, run: () => begin(props, setupFor(level + 1)) };
  }
  const traditional = traditionalOf(variantOf(info));
  const next = traditional && COLLECTION[COLLECTION.indexOf(traditional) + 1];
  if (next) return { label, run: () => begin(props, { layout: next.layout }) };
  return { label: t('collection'), run: () => props.host.go('collection') };
}

export function Play({ game, ...props }: Props & { readonly game: Game }): JSX.Element {
  const { session } = props;
  const { info, view, summary } = game;
  const { speed, showToGo } = settings.value;
  const position = usePosition(view);
  const solver = useSolver(session, speed);
  const { hint } = solver;
  const [holding, setHolding] = useState(false);
  // This also makes the solver search all the level's positions, so the first hint is instant.
  const fewest = useToGo(game.id, info);
  const showsToGo = showToGo && game.helped && !session.gentle;
  const toGo = useToGo(game.id, showsToGo ? view : undefined);
  const playing = { ...props, game, solver, canSolve: typeof fewest !== 'string' };
  const won = game.status === 'won';
  // The board shrinks for the ending, so that waits until the goal's piece has left.
  const hasLeft = useDelayed(won, won && !reducedMotion.value ? LEAVING_MILLIS : 0);
  const title = useMemo(() => titleOf(info), [game.id, t('custom')]);
  const isLost = typeof fewest === 'number' && isWandering(view.moves, fewest);
  const needsPrompt = session.gentle && !won && (session.prompting.value || isLost);
  useChanges(session, (changed) => comment(changed, position.board));
  useLayoutEffect(() => {
    if (needsPrompt && !hint) solver.showHint();
  }, [needsPrompt, position]);

  const photo = info.picture === undefined ? undefined : itemWithPicture(info.picture);
  useLayoutEffect(() => {
    if (!hasLeft || !photo?.voice || game.cause !== 'move') return undefined;
    sayItem({ voice: photo.voice }, '');
    return stopSaying;
  }, [hasLeft]);

  function hintNote(): ComponentChildren {
    const piece = hint && pieceLettered(position, hint.letter);
    if (!piece) return undefined;
    const values = { way: wayOf(routeOf(position, piece, hint.to) ?? []), count: hint.toGo };
    return session.gentle ? t('gentle.prompt', values) : <strong>{t('hintWay', values)}</strong>;
  }

  function instruction(): string {
    if (info.picture !== undefined) return t('picture.note');
    if (session.gentle) return t('gentle.note');
    if (game.helped) return t('note.helped');
    return t(isClassic(position) ? 'note.start' : 'note.goal');
  }

  function note(): ComponentChildren {
    if (won) return '';
    if (searched.value > 0) return <SearchProgress />;
    if (typeof fewest === 'string') return <strong>{t(fewest)}</strong>;
    if (holding) return t('gentle.place');
    if (!solver.solving) return hintNote() ?? instruction();
    const speeds = speedOptions();
    return <Choice label={t('speed')} hideLabel options={speeds} {...setting(settings, 'speed')} />;
  }

  const lastFigure = showsToGo
    ? { label: t('toGo'), value: figure(toGo) }
    : { label: t('best'), value: bestOf(tallyOf(session, summary.variant)) ?? NONE };
  // These kinds each share one tally, whose best says nothing of this level.
  const isUnranked = Boolean(info.journey ?? info.gentle ?? info.picture);
  return (
    <GameFrame
      class="klotski klotski-play"
      shape={proportionOf(position.board)}
      figures={[
        { label: t('moves'), value: view.moves },
        {
          label: t('fewest'),
          value: figure(fewest ?? (summary.details?.fewest as number | undefined)),
        },
        ...(isUnranked && !showsToGo ? [] : [lastFigure]),
      ]}
      controls={
        !isUnranked &&
        !session.gentle && (
          <p class="klotski-title" dir="auto">
            {title}
          </p>
        )
      }
      note={note()}
      actions={actionsFor(playing, won && hasLeft)}
      menu={menuFor(playing)}
      ending={
        won &&
        hasLeft && {
          title: wonTitle(game),
          text: photo?.talk,
          next: stepAfter(props, game),
          still: info.picture !== undefined,
        }
      }
    >
      <Board
        position={position}
        picture={info.picture}
        hint={hint}
        onTouch={solver.stop}
        onHold={session.gentle ? setHolding : undefined}
        onStuck={session.gentle ? () => say(t('gentle.stuck')) : undefined}
        onMove={(move) => session.play(makeMove(move))}
      />
    </GameFrame>
  );
}
