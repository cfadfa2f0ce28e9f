// What an action is given, and what it reports for the ledger and the checks.
import type { Change } from '../src/data/feed.ts';
import type { Bytes } from '../src/data/media.ts';
import type { StoredRecord } from '../src/data/stored-record.ts';
import type { Random } from '../src/engine/random.ts';
import type { App } from './bundle.ts';
import type { Holdings, Part, Thing } from './holdings.ts';
import type { Seen } from './ledger.ts';
import type { Device, Tab, World } from './world.ts';

/** A stretch of a device's feed, or a backup. */
export interface Parcel {
  readonly contents: readonly Change[] | Blob;
  /** What the sender held of what it covers. */
  readonly things: readonly Thing[];
  /** What it takes for granted. */
  readonly base: Seen;
  /** All that a device which had seen `base` has seen after it. */
  readonly seen: Seen;
  /** What its sender lacked. */
  readonly skipped: Seen;
  /** It holds only this player's things. */
  readonly owner?: string | undefined;
}

/** A set's file, or the code of its link. */
export interface Copy {
  readonly contents: Bytes | string;
  readonly tokens: readonly string[];
  /** The ids of the items that it says were removed. */
  readonly removed: readonly string[];
}

/** What a person did, and what the app told them. */
export interface Deed {
  /** The app said that it changed nothing. */
  readonly isRefused?: boolean;
  /** The tab has not heard of something that may undo what it did. */
  readonly isUnsure?: boolean;
  /** Whose any new thing is. Without it, the tab's player's. */
  readonly owners?: readonly string[];
  /** The tokens of what the first of them now has. */
  readonly makes?: readonly string[];
  /** What they made it in, which another tab may have deleted. */
  readonly within?: readonly string[];
  /** `typing` may drop what it replaces. A `copy` must keep that in Recently deleted. */
  readonly replaces?: 'typing' | 'copy';
  /** The tokens of moves that were undone, or given up for a new game. */
  readonly takesBack?: readonly string[];
  readonly bins?: readonly Part[];
  readonly destroys?: readonly Part[];
  /** What has been in Recently deleted for long enough to go. */
  readonly expires?: readonly Part[];
  /** Deletions that may take effect on another device, but must not on this one. */
  readonly passesOn?: readonly Part[];
  readonly restores?: readonly Part[];
  readonly joins?: readonly (readonly [string, string])[];
  readonly shares?: Part;
  /** An attempt ended, with these outcomes for these players. */
  readonly ends?: { readonly id: string; readonly outcomes: readonly [string, string][] };
  readonly takes?: Parcel;
  /** The records that `apply` said it wrote. */
  readonly written?: readonly StoredRecord[];
  /** What the app showed or gave out for this player alone, by its owner. */
  readonly shows?: { readonly to: string; readonly owners: readonly string[] };
  /** All that a set's file or link holds, as text, and the set. */
  readonly givesOut?: { readonly text: string; readonly set: Part };
  /** Changes may have flowed over the relay meanwhile. */
  readonly flows?: boolean;
  /** Notes what must follow, once it is known that the app kept what was done. */
  readonly ifPromised?: () => unknown;
  /** Whatever else the app said, and whether it was so. */
  readonly claims?: (after: Holdings) => Readonly<Record<string, boolean>>;
}

export interface Turn {
  readonly world: World;
  readonly device: Device;
  readonly tab: Tab;
  readonly app: App;
  readonly random: Random;
  /** The step's number, which dropping other steps does not change. */
  readonly id: number;
  /** A text that nobody has typed before, such as `word7a`. */
  readonly token: (kind: string) => string;
}

export interface Action {
  readonly name: string;
  /** How often it is chosen. */
  readonly weight: number;
  /** `undefined` means that there was nothing to do it to, and that nothing was changed. */
  readonly run: (turn: Turn) => Promise<Deed | undefined> | Deed | undefined;
}

/** A step that has been taken, as the checks see it. */
export interface Step extends Pick<Turn, 'world' | 'device' | 'tab' | 'id'> {
  readonly deed: Deed;
  readonly owners: readonly string[];
  /** What the tab had heard of when it acted. */
  readonly heard: Seen;
  readonly before: Holdings;
  readonly after: Holdings;
  /** It took in a parcel, and the device had all that came before that. */
  readonly isComplete: boolean;
  readonly cut: 'full' | 'killed' | undefined;
  /** The app said that it was done, and did not warn that it was unsaved when it was killed. */
  readonly isPromised: boolean;
}
