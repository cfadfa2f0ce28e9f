// Which of a player's games a slot holds, and which wait beside it as spares.
import { now } from './clock.ts';
import { derivations, type Door, type Written } from './door.ts';
import { gameHeads, readLog, type GameHead, type StoredGame } from './games.ts';
import { changeNow, collect } from './live-records.ts';
import { readRows, type Rows } from './rows.ts';
import {
  branchId,
  byEnding,
  slotRecords,
  type Branch,
  type Slot,
  type SlotRecord,
} from './slots.ts';
import { contentOf } from './stored-record.ts';

export interface SlotContents {
  readonly revision: number;
  readonly head?: GameHead | undefined;
  readonly log?: StoredGame | undefined;
  /** The game's other branches that this one has gone on from. */
  readonly outrun?: readonly string[];
  /** The `branchId` of the spare game that is next in turn. */
  readonly spare?: string | undefined;
}

type Placed = Branch & Pick<GameHead, 'length'>;

export function isInProgress({ length, endedAt }: Placed): boolean {
  return length > 0 && endedAt === undefined;
}

/** Whether one branch has nothing that another lacks. Of two that are equal, one outruns the other. */
async function isOutrun(rows: Rows, head: GameHead, other: GameHead): Promise<boolean> {
  const lead = other.length - head.length || byEnding(head, other);
  if (head.branch === other.branch || head.endedAt !== undefined || lead < 0) return false;
  if (head.slot === undefined || other.slot === undefined) return false;
  const [shorter, longer] = await Promise.all([readLog(rows, head), readLog(rows, other)]);
  return shorter?.moves.every((move, index) => move === longer?.moves[index]) ?? false;
}

async function filterAsync<T>(all: readonly T[], test: (one: T) => Promise<boolean>): Promise<T[]> {
  const verdicts = await Promise.all(all.map(test));
  return all.filter((_, index) => verdicts[index]);
}

function branchesOf(rows: Rows, { player, id }: GameHead): Promise<GameHead[]> {
  return gameHeads.in(rows).all(player, id);
}

/** The games that could hold a slot, the first to end first. */
async function contendersFor(rows: Rows, { player, game, slot }: Slot): Promise<GameHead[]> {
  const heads = await gameHeads.in(rows).lookUp(player, game, slot);
  const furthest = await filterAsync(heads, async (head) => {
    const ahead = await filterAsync(await branchesOf(rows, head), (other) =>
      isOutrun(rows, head, other),
    );
    return ahead.length === 0;
  });
  return furthest.sort(byEnding);
}

export function slotIn(rows: Rows, { player, game, slot }: Slot): Promise<SlotRecord | undefined> {
  return slotRecords.in(rows).get(player, game, slot);
}

/** `undefined` if storage cannot be read. At the `known` revision, the log is not read. */
export function readSlot(slot: Slot, known: number): Promise<SlotContents | undefined> {
  return readRows(async (rows) => {
    const { id = '', branch = '', revision = 0 } = (await slotIn(rows, slot)) ?? {};
    const head = await gameHeads.in(rows).get(slot.player, id, branch);
    const contenders = await contendersFor(rows, slot);
    const held = branchId({ id, branch });
    // Once a single attempt has ended, there is no other to go on with.
    const waiting = contenders[0]?.endedAt === undefined ? contenders.filter(isInProgress) : [];
    const spares = waiting.map(branchId).filter((one) => one !== held);
    const spare = spares.find((other) => other > held) ?? spares[0];
    if (!head || revision === known) return { revision, spare };
    const outrun = await filterAsync(await branchesOf(rows, head), (one) =>
      isOutrun(rows, one, head),
    );
    const log = await readLog(rows, head);
    return { revision, spare, head, log, outrun: outrun.map((one) => one.branch) };
  }, undefined);
}

/** Puts this game in a slot, or none. */
export function holdInSlot(
  { player, game, slot }: Slot,
  head: Placed | undefined,
  revision = now(),
): void {
  const { id = '', branch = '' } = head ?? {};
  const state = { inProgress: !!head && isInProgress(head), ended: head?.endedAt !== undefined };
  slotRecords.put({ player, game, slot, id, branch, revision, ...state });
}

/** Makes the slot's game a spare, and puts in it the spare with this `branchId`, or else no game. */
export async function exchangeGame(slot: Slot, spare?: string): Promise<void> {
  await changeNow(async (door) => {
    const head = (await contendersFor(door, slot)).find((one) => branchId(one) === spare);
    if (head || spare === undefined) await door.write(collect(() => holdInSlot(slot, head)));
  });
}

/**
 * A single attempt that has ended holds its slot. Otherwise the game in progress here keeps it, or
 * goes on in a branch that is further on, to its ending.
 */
async function settleSlot(door: Door, slot: Slot, arrived: ReadonlySet<string>): Promise<void> {
  const { id = '', branch = '', revision } = (await slotIn(door, slot)) ?? {};
  const contenders = await contendersFor(door, slot);
  const playing = contenders.filter(isInProgress);
  const isHeld = (one: GameHead): boolean => one.id === id && one.branch === branch;
  const endings = (await gameHeads.in(door).all(slot.player, id))
    .filter((one) => one.endedAt !== undefined && one.slot === slot.slot)
    .sort(byEnding);
  const head =
    contenders.find(({ endedAt }) => endedAt !== undefined) ??
    playing.find(isHeld) ??
    playing.find((one) => one.id === id) ??
    playing[0] ??
    [...contenders, ...endings].find(isHeld) ??
    endings[0] ??
    contenders[0];
  const { player, game } = slot;
  // A new revision would make a move that is being played here come too late.
  const kept = head && isHeld(head) && !arrived.has(branchId(head)) ? revision : undefined;
  await door.write(
    collect(() =>
      head ? holdInSlot(slot, head, kept) : slotRecords.discard(player, game, slot.slot),
    ),
  );
}

derivations.set('games', async (door: Door, written: Written[]) => {
  const slots = new Map<string, Slot>();
  const arrived = new Set<string>();
  for (const { before, after } of written.filter(({ arrived }) => arrived)) {
    for (const head of [before, after].map((one) => contentOf(one) as GameHead | undefined)) {
      if (head?.slot === undefined) continue;
      arrived.add(branchId(head));
      const { player, game, slot } = head;
      slots.set(JSON.stringify([player, game, slot]), { player, game, slot });
    }
  }
  for (const slot of slots.values()) await settleSlot(door, slot, arrived);
});
