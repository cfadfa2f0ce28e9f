// Opens a finished game and has its coach analyse it, for a review or for practice.
import { proxy } from 'comlink';
import { replay, type Playthrough } from '../../engine/playthrough.ts';
import type { Analyst, Progress } from '../../games/analysis.ts';
import type { GameModule } from '../../games/contract.ts';
import type { AnyReviewer, Step } from '../../games/review.ts';
import { readGame } from '../../data/games.ts';
import { currentIdOf, player } from '../../data/players.ts';
import { readLatest, readResult, type GameResult } from '../../data/results.ts';
import { workerClient } from '../../platform/workers.ts';
import { gameCalled } from '../../play/games.ts';
import { finishedLogs } from '../../play/page/incoming.ts';
import { otherMovers, type Mover } from './movers.ts';
import { reviews } from './records.ts';

/** Only this many recent games are searched for a habit, so that old habits drop out. */
const RECENT_GAMES = 50;

export interface FinishedGame {
  readonly id: string;
  readonly module: GameModule;
  readonly game: Playthrough;
  readonly reviewer: AnyReviewer;
  readonly steps: readonly Step[];
  readonly result: GameResult | undefined;
  /** The moves that were not the player's, by index. */
  readonly others: ReadonlyMap<number, Mover>;
  /** Some of its moves came in a link or a file, so its mistakes may be someone else's. */
  readonly given: boolean;
}

function everyMove({ moves }: Playthrough): Step[] {
  return moves.map((_, index) => ({ shown: index + 1, retry: index + 1 }));
}

/** `undefined`, unless this is the id of a game that is over: ended, or left with a result. */
export async function openFinishedGame(id: string): Promise<FinishedGame | undefined> {
  const log = finishedLogs.get(id) ?? (await readGame(id));
  const module = log && gameCalled(log.game);
  if (!log || !module) return undefined;
  const definition = await module.load();
  const game = replay(definition.rules, log);
  if (!game.ok || !definition.review) return undefined;
  const result = await readResult(id);
  if (game.value.status === 'playing' && !result) return undefined;
  const { reviewer } = await definition.review();
  const later = reviewer.stepsOf?.(game.value) ?? everyMove(game.value);
  const steps = [{ shown: 0, retry: 0 }, ...later];
  const current = player.peek().id;
  const others = otherMovers(
    definition,
    log,
    log.seats?.some((seat) => seat && currentIdOf(seat) === current) ? current : log.player,
  );
  const given = log.given === true;
  return { id: log.id, module, game: game.value, reviewer, steps, result, others, given };
}

/** Keeps the puzzles and the accuracy. A game that was opened already over has no result. */
function keepForPractice(finished: FinishedGame, findings: unknown): void {
  const { id, game, reviewer, result, given } = finished;
  if (!reviewer.practice) return;
  reviews.put({
    player: result?.player ?? player.peek().id,
    game: game.rules.id,
    id,
    variant: game.summary.variant,
    endedAt: result?.endedAt ?? Date.now(),
    accuracy: result?.helped === false ? reviewer.report(findings, game).accuracy : undefined,
    given,
    puzzles: reviewer.practice.puzzlesIn(findings, game),
  });
}

/** Gives the reviewer's findings. It rejects if the worker cannot run, or `signal` aborts. */
export async function analyse(
  finished: FinishedGame,
  signal: AbortSignal,
  onProgress: Progress,
): Promise<unknown> {
  const { id, game, reviewer, others } = finished;
  const { setup, moves, rules } = game;
  const input = await reviewer.gather?.(setup, {
    async results() {
      const latest = await readLatest(player.peek().id, { game: rules.id, count: RECENT_GAMES });
      return latest.filter((result) => result.id !== id);
    },
  });
  signal.throwIfAborted();
  const worker = reviewer.startWorker();
  const analyst = workerClient<Analyst>(() => worker);
  signal.addEventListener('abort', () => analyst.cancel());
  try {
    const findings = await analyst.ask((remote) =>
      remote.analyse({ setup, moves, others: new Set(others.keys()) }, input, proxy(onProgress)),
    );
    keepForPractice(finished, findings);
    return findings;
  } finally {
    worker.terminate();
  }
}
