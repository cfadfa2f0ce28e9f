import { effect, untracked } from '@preact/signals';
import { makeLeave } from '../../engine/leaving.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import { path } from '../../platform/navigation.ts';
import type { Room } from '../../relay/room.ts';
import { putChange, type LogChange, type LogStore, type LogUpdate } from '../../data/log-store.ts';
import { currentPlayerId } from '../../data/define-record.ts';
import { readResult } from '../../data/results.ts';
import { pageVisible } from '../../platform/visibility.ts';
import type { Seating } from '../../play/session/results.ts';
import { gaveUp, hasSeenEnding } from './endings.ts';
import { idAtJoining, isOwn } from './members.ts';
import { seenMoves } from './records.ts';
import { readTurns, sendMove, type TurnGame, type Turns } from './turns.ts';

/** Of the moves that a player missed, this many are shown one by one. */
const MOST_REPLAYED = 12;
const REPLAY_MILLIS = 900;

/** Each id that the current player's result may have: by their seat, or as in format 2 by their id. */
export function resultIdsOf(room: Room, { id, seats }: Pick<TurnGame, 'id' | 'seats'>): string[] {
  return seats.flatMap(({ member }, seat) =>
    isOwn(room, member) ? [`${id}s${seat}`, `${id}-${idAtJoining(member)}`] : [],
  );
}

/** A room's game of turns, as the log store of the current player's session. */
export class TurnStore implements LogStore {
  /** The room keeps what has not been delivered. */
  readonly unsaved = false;
  private readonly room: Room;
  private readonly game: TurnGame;
  private readonly player = currentPlayerId.peek();
  private readonly seats: Seating;
  private readonly id: string;
  private readonly own: number;
  private readonly resultIds: readonly string[];
  private counted = false;
  private receive: (update: LogUpdate) => boolean = () => true;
  private shown: readonly string[] = [];
  private nextMove: ReturnType<typeof setTimeout> | undefined;
  private stop: (() => void) | undefined;

  /** Only this player is seated: the others get their results when they come to the table. */
  constructor(room: Room, game: TurnGame) {
    const { seats } = game;
    const own = seats.findIndex(({ member }) => isOwn(room, member));
    this.room = room;
    this.game = game;
    this.seats = seats.map((_, seat) => (seat === own ? this.player : null));
    this.id = `${game.id}s${own}`;
    this.resultIds = resultIdsOf(room, game);
    this.own = own;
  }

  /** A session outlives its page, and moves that nobody sees must wait to be shown. */
  private get isWatched(): boolean {
    return pageVisible.value && path.value.includes(this.game.id);
  }

  async open(receive: (update: LogUpdate) => boolean): Promise<void> {
    this.receive = receive;
    this.counted = (await Promise.all(this.resultIds.map(readResult))).some(Boolean);
    const seen = await seenMoves.get(this.player, this.game.id);
    const turns = readTurns(this.room, this.game);
    this.show(turns.log.moves.slice(0, Math.max(seen?.count ?? 0, this.firstToReplay(turns))));
    if (this.shown.length < turns.log.moves.length) this.pause();
    this.stop = effect(() => {
      const latest = readTurns(this.room, this.game);
      if (this.isWatched) untracked(() => this.follow(latest));
    });
  }

  write(change: LogChange): void {
    const { log, from } = change;
    const [result] = change.results;
    const turns = readTurns(this.room, this.game);
    const move = log.moves[from];
    this.remember(log.moves);
    // A move is too late if another tab or device has played on meanwhile.
    const isInTime =
      turns.log.moves.length === from && turns.log.moves.every((one, at) => one === log.moves[at]);
    if (move !== undefined && isInTime) sendMove(this.room, this.game.id, turns, move);
    else if (move !== undefined) return queueMicrotask(() => this.show(turns.log.moves));
    if (!result || this.counted || this.hasLeft(log.moves)) return;
    this.counted = true;
    // A room's game goes one way only, so every device stores the same branch.
    putChange(change, { branch: 'room', endedAt: result.endedAt });
  }

  close(): void {
    this.stop?.();
    this.stop = undefined;
    clearTimeout(this.nextMove);
  }

  private get member(): string {
    return this.game.seats[this.own]?.member ?? '';
  }

  /** A player who gave up has left, even if another finished the game before hearing of it. */
  private hasLeft(moves: readonly string[]): boolean {
    return gaveUp(this.room, this.game, this.member) || moves.includes(makeLeave(this.own));
  }

  /** On any of their devices, a player has seen all that came before their own last move. */
  private firstToReplay({ log, movers }: Turns): number {
    if (log.status !== 'playing' && hasSeenEnding(this.room, this.game, this.member)) {
      return log.moves.length;
    }
    return Math.max(movers.lastIndexOf(this.own) + 1, log.moves.length - MOST_REPLAYED);
  }

  /** Shows the next move that the session lacks. Moves that come together are spaced out. */
  private follow(turns: Turns): void {
    const { moves } = turns.log;
    if (this.shown.some((move, index) => move !== moves[index])) return this.show(moves);
    if (this.nextMove || this.shown.length === moves.length) return;
    this.show(moves.slice(0, Math.max(this.shown.length + 1, this.firstToReplay(turns))));
    if (this.shown.length < moves.length) this.pause();
  }

  private pause(): void {
    const log = new Playthrough(this.game.rules, this.game.setup);
    for (const move of this.shown) log.play(move);
    const millis = log.due?.optional ? log.due.millis : REPLAY_MILLIS;
    this.nextMove = setTimeout(() => {
      this.nextMove = undefined;
      if (this.isWatched) this.follow(readTurns(this.room, this.game));
    }, millis);
  }

  private remember(moves: readonly string[]): void {
    this.shown = moves;
    seenMoves.put({ player: this.player, table: this.game.id, count: moves.length });
  }

  private show(moves: readonly string[]): void {
    const { id, player, seats, counted, game } = this;
    const head = { id, player, game: game.rules.id, setup: game.setup, length: moves.length };
    this.remember(moves);
    this.receive({
      log: { ...head, seats, moves, helped: false, millis: 0, lastMoveAt: 0 },
      counted,
    });
  }
}
