import type { ComponentType } from 'preact';
import type { Playthrough } from '../engine/playthrough.ts';
import type { Summary } from '../engine/rules.ts';
import type { ChartProps } from '../ui/charts/Chart.tsx';

/** A place where a review stops, in moves played: what it shows, and the move that it is about. */
export interface Step {
  readonly shown: number;
  /** Trying again starts just before this move. */
  readonly retry: number;
}

/** What an analysis found, in the player's words. */
export interface Report {
  /** The whole game, in a sentence or two. */
  readonly verdict: string;
  /** One value for each step. */
  readonly chart: Pick<ChartProps, 'title' | 'values' | 'format' | 'top'>;
  /** The steps that are key moments, in order. Each has a remark. */
  readonly moments: readonly number[];
  remarkAt(step: number): string | undefined;
  /** What this game and the player's earlier ones show together. */
  readonly habit?: ChartProps | undefined;
  /** How well the moves were chosen, from 0 to 1. It is kept, and the progress page charts it. */
  readonly accuracy?: number | undefined;
}

export interface BoardProps<Setup, View, Event, Findings> {
  readonly game: Playthrough<Setup, unknown, View, Event>;
  readonly step: number;
  /** How many moves have been played. */
  readonly shown: number;
  readonly view: View;
  /** What the last move did, if it was just stepped through. */
  readonly events: readonly Event[];
  /** `undefined` until the analysis is done. */
  readonly findings: Findings | undefined;
}

/** What the review page can fetch for an analysis. */
export interface Sources {
  /** This player's latest other results in this game. */
  results(): Promise<readonly Summary[]>;
}

/** A position where the best move was clearly better than the one played. It is stored as JSON. */
export interface Puzzle<Setup = unknown> {
  /** The step of the review that it comes from. */
  readonly step: number;
  /** A game that starts at that position. */
  readonly setup: Setup;
  readonly played: string;
  /** The best move, then every other that is as good. */
  readonly answers: readonly string[];
  /** Whatever `explain` needs, such as each move's worth. */
  readonly figures: Readonly<Record<string, number>>;
}

export interface PuzzleBoardProps<Setup, View, Event> {
  readonly setup: Setup;
  readonly view: View;
  /** What the move that led to `view` did, to be animated. */
  readonly events: readonly Event[];
  /** A move to draw on the board, as a hint is drawn. */
  readonly pointAt: string | undefined;
  /** Takes a move, spelt as in `answers`. It is `undefined` once the puzzle has been answered. */
  readonly onMove: ((move: string) => void) | undefined;
}

/** What a game supplies so that its mistakes come back as one-move puzzles. */
export interface Practice<Setup, View, Event, Findings> {
  /** A few at most: those that cost most. */
  puzzlesIn(findings: Findings, game: Playthrough<Setup, unknown, View, Event>): Puzzle<Setup>[];
  /** The board, playable in every way that the game's is. Its parent is a size container. */
  readonly Board: ComponentType<PuzzleBoardProps<Setup, View, Event>>;
  /** Why the best move is better than `move`: a wrong answer, or the one played in the game. */
  explain(puzzle: Puzzle<Setup>, move: string): string;
}

/** A game's part of a review. It is loaded only when one is opened. */
export interface Reviewer<Setup, View, Event, Input, Findings> {
  /** What a step is called. */
  readonly unit: 'move' | 'turn' | 'pick' | 'guess';
  /** The steps after the opening position. Without this, every move is one. */
  stepsOf?(game: Playthrough<Setup, unknown, View, Event>): Step[];
  /** The real board, to look at only. Its parent is a size container. */
  readonly Board: ComponentType<BoardProps<Setup, View, Event, Findings>>;
  /** Fetches what the analysis needs besides the game: a model, a word list. */
  gather?(setup: Setup, sources: Sources): Promise<Input>;
  /** A worker that exposes an `Analyst`. */
  startWorker(): Worker;
  report(findings: Findings, game: Playthrough<Setup, unknown, View, Event>): Report;
  readonly practice?: Practice<Setup, View, Event, Findings>;
}

export type AnyPractice = Practice<unknown, unknown, unknown, unknown>;
export type AnyReviewer = Reviewer<unknown, unknown, unknown, unknown, unknown>;

/** Checks that a reviewer's parts fit each other, then hides their types from the review page. */
export function defineReviewer<Setup, View, Event, Input, Findings>(
  reviewer: Reviewer<Setup, View, Event, Input, Findings>,
): AnyReviewer {
  return reviewer as unknown as AnyReviewer;
}
