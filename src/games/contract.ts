// All that stands between a game and the rest of Parlour. The `Rules` are in engine/rules.ts.
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Item, ItemSet } from '../content/sets/set.ts';
import type { Playthrough } from '../engine/playthrough.ts';
import type { Result } from '../engine/result.ts';
import type { DueMove, Rules, Status, Summary } from '../engine/rules.ts';
import type { Player } from '../data/players.ts';
import type { Tally } from '../data/results.ts';
import type { Settings, SettingsSchema } from '../data/settings.ts';
import type { Offer } from '../ui/controls/command.ts';
import type { Ease, GentleLevel } from './gentle.ts';
import type { AnyReviewer } from './review.ts';

/** A game names its own types once, in an interface of this shape. */
export interface GameTypes {
  readonly setup: unknown;
  /** What a player chooses of a deal: size, band, theme. */
  readonly options: object & Partial<CommonOptions>;
  /** The part of a setup that the player may know. */
  readonly info: unknown;
  readonly view: unknown;
  readonly event: unknown;
}

/** A folder's `index.ts`. It is part of the home page, so it stays tiny. */
export interface GameModule {
  readonly id: string;
  readonly accent: string;
  /** Its picture, in a size container about 3 wide by 2 high. Without one it has no home card. */
  readonly Cover?: ComponentType<{ readonly gentle: boolean }>;
  /** In gentle mode it goes by its message `cover.gentleName`. */
  readonly hasGentleName?: boolean;
  /** Its dealing has a `journey`. */
  readonly hasJourney?: boolean;
  /** Its reviewer has a `practice`. */
  readonly hasPractice?: boolean;
  /** It has a gentle level below the first. */
  readonly hasWarmUp?: boolean;
  /** Its kind of record that can wait in Recently deleted. Its message `deletable` names that. */
  readonly deletable?: {
    readonly store: string;
    readonly Picture?: ComponentType<{ readonly value: object }>;
  };
  load(): Promise<Game>;
  /** What the progress page needs, without the game's screens. */
  variants?(): Promise<Variants>;
}

export interface Variants {
  /** A summary's variant in words, such as "8 pairs". */
  readonly variantName: (variant: string) => string;
  /** The variant that the journey's levels share. Its stars are those on the map. */
  readonly journeyVariant?: string;
  /** The stars still held in a variant, for a game whose awards can be reset. */
  readonly starsHeld?: (variant: string) => number;
}

/** A folder's `game.ts`, loaded when the game is opened. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly rules: Rules<T['setup'], unknown, unknown, T['view'], T['event']>;
  readonly dealing: Dealing<T>;
  /** A setup without its secrets: all that a screen is told of it. */
  infoOf(setup: T['setup']): T['info'];
  /** The one screen for every mode, inside a `GameFrame`. */
  readonly Screen: ComponentType<ScreenProps<T>>;
  /** A setup's opening position, to look at on the journey's map. It fills a sized parent. */
  readonly Preview?: ComponentType<{ readonly setup: T['setup'] }>;
  /** The body of "How to play". */
  readonly Help: ComponentType<{ readonly gentle: boolean }>;
  /** The screen has something to show before a first game, so none is dealt unasked. */
  readonly hasWelcome?: boolean;
  /** The whole board in a few sentences, for a screen reader. */
  describe?(game: GameState<T>): string;
  /** How a finished gentle game went. `prompts` counts the positions in which it prompted. */
  easeOf?(game: GameState<T>, prompts: number): Ease;
  /** Whether a game that is left unfinished still gets a result, as one played for its score does. */
  countsUnfinished?(setup: T['setup']): boolean;
  /** Knowing the deal is an advantage, so playing one again counts as helped. */
  readonly repeatIsHelp?: boolean;
  /** A setup that starts from this position, offered when the game is too long for a link. */
  positionOf?(view: T['view'], setup: T['setup']): T['setup'];
  review?(): Promise<{ readonly reviewer: AnyReviewer }>;
}

/** How a game is dealt. A deal that takes a search may be a promise. */
export interface Dealing<T extends GameTypes> {
  /** Every key has a default. A player's choices are stored among the game's settings. */
  readonly options: SettingsSchema;
  /** The same arguments give the same setup. Items are taken from the front of `set`. */
  deal(options: T['options'], seed: number, set?: ItemSet): T['setup'] | Promise<T['setup']>;
  /** Laid over the options for a gentle player. The warm-up is below level 0. */
  readonly gentle: (level: GentleLevel, isWarmUp: boolean) => Partial<T['options']>;
  /** Two to four named choices, each laid over the player's options. */
  presets?(): readonly { readonly label: string; readonly options: Partial<T['options']> }[];
  /** The puzzle for a day such as `2027-01-31`: the same for everyone, for ever. */
  daily(day: string, options: T['options']): Result<T['setup']> | Promise<Result<T['setup']>>;
  /** Laid over the player's options to deal another game like this one. */
  like?(setup: T['setup']): Partial<T['options']>;
  journey?(): Promise<readonly Chapter<T['setup']>[]>;

  readonly accepts: (set: ItemSet) => boolean;
  /** Why a set is not accepted, in the player's words, where they could not guess it. */
  readonly whyNot?: (set: ItemSet) => string | undefined;
  /** The id of the set that these options deal from. If it has gone, `deal` is given none. */
  setOf?(options: T['options']): string | undefined;
  /** The items that `deal` would use: the first that suit, up to one game's worth. */
  itemsFor?(options: T['options'], set: ItemSet): readonly Item[];
  /** A run begins with a look through the set, and an item that was missed comes round once more. */
  readonly teaches?: boolean;
  /** Fixed options for everyone whose marks are compared. Only a game with this can be so played. */
  readonly standard?: Partial<T['options']>;
  /** Whether a setup from elsewhere asks these items, and is no easier than these options make it. */
  asks?(setup: T['setup'], items: readonly Item[], options: T['options']): boolean;
  /** How each of the items that were dealt has gone, in a game that is over or was skipped. */
  marks?(
    items: readonly Item[],
    log: Playthrough<T['setup'], unknown, T['view']>,
    helped: boolean,
  ): ItemMark[];

  /** For a game that people can take turns at. Its rules know the move of `makeLeave`. */
  readonly turns?: {
    readonly mostSeats: number;
    seat(setup: T['setup'], seats: readonly Seat[]): T['setup'];
    /** Who sits where, the computer's seat included. */
    seatsOf(setup: T['setup']): readonly Seat[];
    /** Whether these options deal a game for more than one seat. */
    hasOpponent?(options: T['options']): boolean;
    /** The seats that did best, in a game that has been won. */
    winnersOf(view: T['view']): readonly number[];
    /** Asks someone who takes no seat for the secret that the seats will play for. */
    secret?(options: T['options']): Promise<T['setup'] | undefined>;
  };
}

/** These options mean the same in every game that has them, so they can be set from outside it. */
export interface CommonOptions {
  /** Whether a word's hint and picture are shown. */
  readonly clues: boolean;
  /** The number of misses at which a word is lost. */
  readonly maxMisses: number;
  /** Whether a word's letters are given, to be put in order. */
  readonly tiles: boolean;
  /** Whether the rules' optional due moves are played without a press. */
  readonly autoContinue: boolean;
}

/** A place in the order of turns. */
export interface Seat {
  readonly name?: string | undefined;
  /** Who gets this seat's result. The session takes it out of a new deal, and keeps it apart. */
  readonly player?: string | undefined;
  /** Played by the rules' due moves. */
  readonly isComputer?: boolean | undefined;
  /** A small child, whom the game helps along. Its message `handicapNote` says how. */
  readonly handicap?: boolean | undefined;
}

export interface Chapter<Setup> {
  /** Its name and its one idea are the game's messages `chapter.ID` and `chapter.ID.idea`. */
  readonly id: string;
  /** A level's id never changes, since stars are stored under it. `par` is its fewest moves. */
  readonly levels: readonly { readonly id: string; readonly setup: Setup; readonly par: number }[];
}

export interface ItemMark {
  readonly item: string;
  /** Right first time, right later, or not right. */
  readonly outcome: 'right' | 'later' | 'missed' | 'skipped';
  /** What the player tried in vain: letters, or whole words. */
  readonly tries: readonly string[];
}

export interface ScreenProps<T extends GameTypes> {
  readonly session: GameSession<T>;
  readonly host: Host<T>;
}

/** A game as it stands. It never changes: a new one follows every change. */
export interface GameState<T extends GameTypes = GameTypes> {
  /** It changes whenever the log is replaced by another. */
  readonly id: string;
  readonly info: T['info'];
  readonly view: T['view'];
  /** These two are for this player's seat, where they have one. */
  readonly status: Status;
  readonly summary: Summary;
  /** False for someone who only watches, or has lent the device: they get no result. */
  readonly isSeated: boolean;
  readonly moveCount: number;
  /** `restored` is from storage; `opened` is from a link, a file or the bookmark. */
  readonly cause: 'started' | 'restored' | 'opened' | 'move' | 'undo' | 'redo' | 'helped';
  /** What the last move did, here or on another device. Empty unless it was a move or a redo. */
  readonly events: readonly T['event'][];
  /** False in the computer's turn and in another device's. */
  readonly myTurn: boolean;
  readonly due: DueMove | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly helped: boolean;
  /** It can still earn a best or a star: there was no help, and no move came in a link or file. */
  readonly counts: boolean;
  /** Where higher is better, what was reached before the first help. It can still be the best. */
  readonly unhelpedMeasure: number | undefined;
  /** It has just ended, and beat an earlier best. */
  readonly record: boolean;
}

/** Whether a game is played wholly on other devices. A team's or a guest's game here is not. */
export function isOnlooker({ isSeated, myTurn }: Pick<GameState, 'isSeated' | 'myTurn'>): boolean {
  return !isSeated && !myTurn;
}

/** Time played. It stands still in a hidden tab, behind a dialog, and once the game is over. */
export interface Clock {
  readonly running: ReadonlySignal<boolean>;
  /** Milliseconds since the game began, or since its last move. */
  since(moment: 'start' | 'move'): number;
  /** Stops the clock, and with it the due moves, until what it returns is called. */
  hold(): () => void;
}

/** Where a game is played. It logs, saves, counts and plays the due moves; screens send moves. */
export interface GameSession<T extends GameTypes = GameTypes> {
  /** `undefined` only on a welcome page, before the first game. */
  readonly game: ReadonlySignal<GameState<T> | undefined>;
  /** This player's totals, bests and stars, one for each variant played. */
  readonly tallies: ReadonlySignal<readonly Tally[]>;
  readonly clock: Clock;
  /** A move has been made, and the game is not over. */
  readonly inProgress: boolean;
  /** Show only the board, one instruction and one button. Due moves wait for `playDue`. */
  readonly gentle: boolean;
  /** The player of a gentle game has been still for a while: show what could be done. */
  readonly prompting: ReadonlySignal<boolean>;

  /** A move that the coach makes is not the player's, in a review or in practice. */
  play(move: string, by?: 'coach'): Result<readonly T['event'][]>;
  allows(move: string): boolean;
  playDue(): void;
  undo(): void;
  redo(): void;
  /** All that the player has been shown, for a coach. */
  views(): Iterable<T['view']>;

  /** For controls outside the frame's buttons and menu, which go by `Command.needs`. */
  offers(offer: Offer): boolean;
  /** Marks the game as helped, then calls `give`. It asks first if help would cost a best or a star. */
  withHelp(give: () => void): void;

  // These four ask first if progress would be lost, and give false if the player stays.
  /** The mode's next step: another game like this, the next word, level or daily puzzle. */
  next(): Promise<boolean>;
  /** Deals a game of the player's own, storing `changes` to their options. */
  newGame(changes?: Partial<T['options']>): Promise<boolean>;
  /** Starts a game of the player's own that the screen made, as in an editor. */
  start(setup: T['setup'], options?: { readonly helped?: boolean }): Promise<boolean>;
  /** Deals an untouched game afresh, so that changed options reach it. It never asks. */
  redeal(): Promise<boolean>;
  /** This deal from its start. */
  restart(): Promise<boolean>;
}

/** What else a screen is handed. */
export interface Host<T extends GameTypes = GameTypes> {
  readonly player: Player;
  readonly options: Settings<T['options']>;
  /** What follows the game's name in the address: `editor` in `#/GAME/editor`, else ''. */
  readonly page: string;
  /** Shows one of the game's pages. Back returns to this one, unless `replace` is set. */
  go(page: string, options?: { readonly replace?: boolean }): void;
  /** Starts or carries on a run through a set. */
  playSet(set: ItemSet): void;
  /** Copies a link to a game with this setup and no moves yet. */
  shareSetup(setup: T['setup']): void;
  /** One kept game, for Save and Load. `load` says so itself if there is none. */
  readonly bookmark: { save(): void; load(): Promise<boolean> };
}

/** Checks that a game's parts fit each other, then hides their types from the rest of the app. */
export function defineGame<T extends GameTypes>(game: Game<T>): Game {
  return game as unknown as Game;
}
