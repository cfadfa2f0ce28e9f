// Which game is on the table where. The home page reads these alone, without the games' logs.
import * as v from 'valibot';
import { defineRecord } from './define-record.ts';

/** A place that holds one game at a time. Its name, `slot`, means nothing to storage. */
export interface Slot {
  readonly player: string;
  readonly game: string;
  readonly slot: string;
  /** Its deal is played once, as a daily puzzle is. Of two attempts, the first to end holds it. */
  readonly once?: boolean | undefined;
}

const slotSchema = v.object({
  player: v.string(),
  game: v.string(),
  slot: v.string(),
  /** The game that it holds, or '' once it has been emptied. */
  id: v.string(),
  branch: v.string(),
  inProgress: v.boolean(),
  ended: v.boolean(),
  /** Changes with every move, so a tab can tell that another has played on. */
  revision: v.number(),
});

export type SlotRecord = v.InferOutput<typeof slotSchema>;

export const slotRecords = defineRecord({
  store: 'slots',
  key: ['player', 'game', 'slot'],
  schema: slotSchema,
  local: true,
});

/** One way that a game went. Each device that plays on writes a branch of its own. */
export interface Branch {
  readonly id: string;
  readonly branch: string;
  readonly endedAt?: number | undefined;
}

/** Names one branch of a game, where its id alone could mean any. */
export function branchId({ id, branch }: Branch): string {
  return `${id}~${branch}`;
}

/** The first to end comes first. */
export function byEnding(one: Branch, other: Branch): number {
  const lead = (one.endedAt ?? Number.MAX_VALUE) - (other.endedAt ?? Number.MAX_VALUE);
  return lead || (branchId(one) < branchId(other) ? -1 : 1);
}

/** The branch that a `branchId` names. For a game's id, the first that ended. */
export async function findBranch<T extends Branch>(
  name: string,
  branchesOf: (id: string) => Promise<T[]>,
): Promise<T | undefined> {
  const [id = '', branch] = name.split('~');
  const all = await branchesOf(id);
  return all.find((one) => one.branch === branch) ?? all.sort(byEnding)[0];
}
