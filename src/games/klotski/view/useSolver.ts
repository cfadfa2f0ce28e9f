import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playEffect } from '../../../platform/audio/sound.ts';
import { preferences } from '../../../data/preferences.ts';
import { announce, say } from '../../../ui/overlays/say.ts';
import type { GameSession, GameState } from '../../contract.ts';
import { useChanges } from '../../hooks.ts';
import { makeMove, positionOf, type Puzzle } from '../layout.ts';
import type { Move } from '../position.ts';
import type { NoAnswer } from '../solver/search.ts';
import type { Klotski } from './starting.ts';
import { moveWords, t } from './words.ts';
import { askSolver, cancelSearch, reportFailure } from './workers.tsx';

/** The pause between the solver's moves at its usual speed. */
const STEP_MILLIS = 640;

export interface Hint extends Move {
  readonly toGo: number;
}

export interface SolverControls {
  readonly hint: Hint | undefined;
  readonly solving: boolean;
  readonly showHint: () => void;
  readonly playBest: () => void;
  readonly solveAll: () => void;
  /** Halts the solver, and drops every answer that is still on its way. */
  readonly stop: () => void;
}

/** The moves of the latest game at which a hint was shown. The log does not hold them. */
let hinted = { game: '', moves: new Set<number>() };

export function hintsShownIn({ id, helped }: GameState<Klotski>): number {
  return hinted.game === id ? hinted.moves.size : Number(helped);
}

/**
 * The moves that a position needs, or why there are none; `undefined` until the first answer.
 * Within one game the last answer stands while the next is fetched, so a figure does not blink.
 */
export function useToGo(game: string, puzzle: Puzzle | undefined): number | NoAnswer | undefined {
  const [answer, setAnswer] = useState<{ game: string; toGo: number | NoAnswer }>();
  useLayoutEffect(() => {
    if (!puzzle) return setAnswer(undefined);
    askSolver('advise', puzzle).then(
      (advice) => setAnswer({ game, toGo: typeof advice === 'string' ? advice : advice.toGo }),
      reportFailure,
    );
  }, [game, puzzle?.layout]);
  return answer?.game === game ? answer.toGo : undefined;
}

/** Hint, Next best move, Solve all and Stop. Whatever else changes the game stops them. */
export function useSolver(session: GameSession<Klotski>, speed: number): SolverControls {
  const [hint, setHint] = useState<Hint>();
  const [solving, setSolving] = useState(false);
  const pace = useRef(speed);
  pace.current = speed;
  // Requests wait their turn, so that five quick presses play five moves. Stopping ends the queue.
  const queue = useRef({ last: Promise.resolve() });
  const ownMove = useRef(false);

  function stop(): void {
    queue.current = { last: Promise.resolve() };
    setSolving(false);
  }

  function request(use: (best: Hint, game: GameState<Klotski>) => void): void {
    const mine = queue.current;
    const run = async (): Promise<void> => {
      const game = session.game.peek();
      if (queue.current !== mine || game?.status !== 'playing') return;
      const advice = await askSolver('advise', game.view);
      if (queue.current !== mine) return;
      if (typeof advice === 'object')
        return advice.move && use({ ...advice.move, toGo: advice.toGo }, game);
      stop();
      say(t(advice));
    };
    mine.last = mine.last.then(run).catch((error: unknown) => {
      stop();
      reportFailure(error);
    });
  }

  function play(best: Hint): void {
    ownMove.current = true;
    session.play(makeMove(best), 'coach');
    ownMove.current = false;
  }

  function show(best: Hint, { id, moveCount, view }: GameState<Klotski>): void {
    if (hinted.game !== id) hinted = { game: id, moves: new Set() };
    hinted.moves.add(moveCount);
    setHint(best);
    playEffect('hint');
    const { block, to } = moveWords(positionOf(view), best);
    announce(t('hintSpoken', { block, cell: to, count: best.toGo }));
  }

  function step(): void {
    const mine = queue.current;
    request((best) => {
      play(best);
      setTimeout(() => queue.current === mine && step(), STEP_MILLIS / pace.current);
    });
  }

  useChanges(session, ({ cause, status }) => {
    if (cause === 'helped') return;
    setHint(undefined);
    if (!ownMove.current || status !== 'playing') stop();
  });

  // The clock stands still behind a menu or a dialog, and in a hidden tab.
  useLayoutEffect(() => session.clock.running.subscribe((running) => running || stop()), [session]);
  useLayoutEffect(() => stop, [preferences.value]);
  // A level with many free cells takes long to search, so the search is cancelled when the level
  // changes.
  useLayoutEffect(() => cancelSearch, [session.game.value?.info.layout]);

  const helping = (give: () => void) => (): void => {
    if (solving) stop();
    session.withHelp(give);
  };
  return {
    hint,
    solving,
    stop,
    showHint: helping(() => request(show)),
    playBest: helping(() => request(play)),
    solveAll: helping(() => {
      stop();
      setSolving(true);
      step();
    }),
  };
}
