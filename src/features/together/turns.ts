// A game of turns is not stored anywhere as one log. Each device publishes its own moves, and
// every device works the same log out of them.
import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { makeLeave, parseLeave } from '../../engine/leaving.ts';
import { Playthrough, replay } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import { newId } from '../../platform/chance.ts';
import type { Room, RoomEntry } from '../../relay/room.ts';
import { readLeavers } from './leavers.ts';

/**
 * The entry `moves/TABLE/RANDOM`, or in format 2 `moves/TABLE`. Each move names the position that
 * it was made in, so it can count nowhere else, and the time, which only settles a tie.
 */
export const movesSchema = v.array(v.tuple([v.string(), v.string(), v.optional(v.number())]));

type Moves = v.InferOutput<typeof movesSchema>;

/** Small entries travel fastest. */
const MOST_IN_ENTRY = 8;

export interface TurnGame {
  readonly id: string;
  readonly rules: Rules;
  /** Already checked by the rules. */
  readonly setup: unknown;
  readonly seats: readonly { readonly member: string; readonly name: string }[];
  /** For each seat, the devices that may play it now. */
  devices(): readonly (readonly string[])[];
}

export interface Turns {
  /** It is shared between callers, so play no move on it. */
  readonly log: Playthrough;
  /** Names the position after the last move. */
  readonly position: string;
  /** The seat that chose each move. A move that saves a press, or takes a seat out, has none. */
  readonly movers: readonly (number | undefined)[];
  /** The moves at the log's end by which seats left, which nobody has yet played on from. */
  readonly implied: Moves;
  /** So many have left that the game cannot go on. */
  readonly isCutShort: boolean;
  /** The seat that has the next choice to make, unless the game is over. */
  readonly awaited: number | undefined;
}

interface Offer {
  readonly device: string;
  readonly move: string;
  readonly time: number;
}

/** A position that a legal move leads to. The first has no move. */
interface Step {
  readonly position: string;
  readonly state: unknown;
  readonly from?: { readonly step: Step; readonly seat: number } & Offer;
  /** The best way on from here, and what that has in its favour. */
  next?: Step;
  handOvers: number;
  ends: boolean;
}

function offersByPosition(entries: readonly RoomEntry<Moves>[]): Map<string, Offer[]> {
  const offers = new Map<string, Offer[]>();
  for (const { device, value } of entries) {
    // Format 2 kept no times, and took the first move in the entry.
    for (const [index, [position, move, time = index]] of value.entries()) {
      offers.set(position, [...(offers.get(position) ?? []), { device, move, time }]);
    }
  }
  return offers;
}

/** What decides a game's log, besides its moves. */
interface Seating {
  readonly devices: ReturnType<TurnGame['devices']>;
  readonly left: readonly number[];
}

/** A move that only saves a press, or takes out a seat that has left, may come from anyone seated. */
function mayOffer(rules: Rules, state: unknown, offer: Offer, { devices, left }: Seating): boolean {
  const [due, leaver] = [rules.due?.(state), parseLeave(offer.move)];
  if (leaver !== undefined && !left.includes(leaver)) return false;
  const isAnyones = leaver !== undefined || (due?.optional && due.move === offer.move);
  const allowed = isAnyones ? devices.flat() : devices[rules.turn?.(state) ?? 0];
  return allowed?.includes(offer.device) ?? false;
}

/** Every position that legal moves reach, each after the one that it follows. */
function stepsOf(game: TurnGame, offers: Map<string, Offer[]>, seating: Seating): Step[] {
  const { id, rules, setup } = game;
  const steps: Step[] = [{ position: id, state: rules.start(setup), handOvers: 0, ends: false }];
  for (const step of steps) {
    const here = (offers.get(step.position) ?? [])
      .filter((offer) => mayOffer(rules, step.state, offer, seating))
      .sort((a, b) => a.time - b.time || (a.move < b.move ? -1 : 1));
    offers.delete(step.position);
    for (const offer of here) {
      if (offer !== here.find(({ move }) => move === offer.move)) continue;
      const move = rules.parseMove(offer.move);
      const played = move.ok ? rules.play(step.state, move.value) : move;
      if (!played.ok) continue;
      const { state } = played.value;
      const from = { ...offer, step, seat: rules.turn?.(step.state) ?? 0 };
      const ends = rules.status(state) !== 'playing';
      steps.push({
        position: fingerprint([step.position, offer.move]),
        state,
        from,
        ends,
        handOvers: 0,
      });
    }
  }
  return steps;
}

/**
 * One person's two devices can make different moves in one position. The branch in which play has
 * most often passed from one seat to another stands, so a late move undoes nothing that others
 * played on. After that, a branch that ends stands, and then the earlier move.
 */
function bestBranch(steps: readonly Step[]): Step[] {
  // Backwards, so that each step is settled before its own is, and an earlier rival comes later.
  for (const step of steps.toReversed()) {
    if (!step.from) continue;
    const before = step.from.step;
    const handOvers = step.handOvers + Number(step.from.seat !== before.from?.seat);
    const lead = handOvers - before.handOvers || Number(step.ends) - Number(before.ends);
    if (lead >= 0) Object.assign(before, { next: step, handOvers, ends: step.ends });
  }
  const branch: Step[] = [];
  for (let step = steps[0]?.next; step; step = step.next) branch.push(step);
  return branch;
}

/** A move that only saves a press keeps nobody waiting, since any seated device makes it. */
function awaitedIn(log: Playthrough): number | undefined {
  const { rules, setup, moves, due, snapshot } = log;
  const after = due?.optional
    ? unwrap(replay(rules, { setup, moves: [...moves, due.move], snapshot }))
    : log;
  return after.status === 'playing' ? after.turn : undefined;
}

function buildTurns(game: TurnGame, entries: readonly RoomEntry<Moves>[], seating: Seating): Turns {
  const branch = bestBranch(stepsOf(game, offersByPosition(entries), seating));
  const log = new Playthrough(game.rules, game.setup);
  const movers: (number | undefined)[] = [];
  for (const { move, seat } of branch.flatMap(({ from }) => from ?? [])) {
    const isChosen = log.due?.move !== move && parseLeave(move) === undefined;
    movers.push(isChosen ? seat : undefined);
    log.play(move);
  }
  const implied: Moves = [];
  let [position, isCutShort] = [branch.at(-1)?.position ?? game.id, false];
  for (const move of seating.left.map(makeLeave)) {
    if (log.status !== 'playing' || log.moves.includes(move)) continue;
    isCutShort = !log.play(move).ok;
    if (isCutShort) break;
    implied.push([position, move, undefined]);
    position = fingerprint([position, move]);
  }
  const awaited = isCutShort ? undefined : awaitedIn(log);
  return { log, position, movers, implied, isCutShort, awaited };
}

/** By a game's first entry of moves, so that a game is played through again only when it changes. */
const built = new WeakMap<object, { readonly inputs: readonly unknown[]; readonly turns: Turns }>();

/** Any move that is illegal, out of turn or on a branch that lost is set aside. */
export function readTurns(room: Room, game: TurnGame): Turns {
  const entries = room.read(`moves/${game.id}`, movesSchema);
  const seating = {
    devices: game.devices(),
    left: readLeavers(room, game).map(({ seat }) => seat),
  };
  const inputs = [JSON.stringify(seating), entries.length, ...entries];
  const last = entries[0] && built.get(entries[0]);
  if (last?.inputs.every((input, index) => input === inputs[index])) return last.turns;
  const turns = buildTurns(game, entries, seating);
  if (entries[0]) built.set(entries[0], { inputs, turns });
  return turns;
}

/** The entry that this tab is adding to. No other tab writes to it, so no move replaces another. */
const visits = new WeakMap<Room, { id: string; name: string; moves: Moves }>();

/** Offers a move in the position that `turns` has reached. */
export function sendMove(room: Room, id: string, turns: Turns, move: string): void {
  const last = visits.get(room);
  const goesOn = last?.id === id && last.moves.length < MOST_IN_ENTRY;
  const visit = goesOn ? last : { id, name: `moves/${id}/${newId()}`, moves: [] };
  const added = [...turns.implied, [turns.position, move] as const];
  visit.moves = [
    ...visit.moves,
    ...added.map(([position, text]): Moves[number] => [position, text, Date.now()]),
  ];
  visits.set(room, visit);
  room.put(visit.name, visit.moves);
}
