// What people have done with links and rooms, and what follows from that once all is quiet.
import type { Thing } from '../holdings.ts';
import type { Device } from '../world.ts';

/** Two devices that are linked for one player. */
export interface Bond {
  readonly player: string;
  readonly devices: readonly [Device, Device];
}

export interface Removal {
  readonly player: string;
  readonly by: Device;
  readonly removed: Device;
  /** The devices that know of it. What they make must not reach the removed one. */
  readonly knowing: Set<Device>;
  readonly secrets: Set<string>;
}

export interface RoomTable {
  readonly id: string;
  /** The player at each seat. */
  readonly seats: readonly string[];
  /** Each move that was said to be kept, with its position. */
  readonly offers: Set<string>;
  isKept: boolean;
  /** By position: the moves that anyone has made there. Of two, only one can stand. */
  readonly choices: Map<string, Set<string>>;
}

export interface Family {
  readonly maker: string;
  /** The first code, and those that it has moved to. */
  readonly codes: string[];
  /** Those who must be in it, and those who must be out. Of anyone else it is not known. */
  members: string[];
  removed: string[];
  readonly tables: RoomTable[];
  /** By each sending of a set: whether it must be listed, or must not. */
  readonly sendings: Map<string, boolean>;
  /** Something was done that all devices have not yet heard of, which decides who is in. */
  isChanging: boolean;
  /** Someone has left, with whatever they had not yet sent. */
  hasLostSomeone: boolean;
}

export class Story {
  /** The last step after which all was quiet. */
  quietAt = 0;
  /** The last step at which a device was linked or two players were joined. */
  mergedAt = 0;
  /** The last step at which a device was removed, unlinked or emptied. */
  partedAt = 0;
  /** By device: all that it has held since all was quiet, each thing in its best state. */
  readonly held = new Map<Device, Map<string, Thing>>();
  /** Every thing that there has been, by its token. */
  readonly things = new Map<string, Thing>();
  /** By device: the players who were added on it or linked to it. */
  readonly players = new Map<Device, Set<string>>();
  /** The players whom anyone has linked. */
  readonly linked = new Set<string>();
  /** By the id of a link's room: its key. */
  readonly keys = new Map<string, string>();
  /** The keys that a device has given up or lost, so that nobody may be left to tidy their rooms. */
  readonly leftKeys = new Set<string>();
  bonds: Bond[] = [];
  removals: Removal[] = [];
  family: Family | undefined;
  /** The relay has lost something since all was quiet. */
  isWiped = false;
  /** The topics of the pieces that it has lost. */
  readonly lostPieces = new Set<string>();
  /** A device has been emptied, with whatever only it had. */
  hasLostDevice = false;
}
