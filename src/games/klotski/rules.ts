import { fail, ok, type Result } from '../../engine/result.ts';
import type { Played, Rules, Summary } from '../../engine/rules.ts';
import { cellName } from './grid.ts';
import { isWon, makeLayout, positionOf, type Piece, type Position } from './layout.ts';
import { starsFor } from './levels.ts';
import { after, parseMove, routesOf, type Move, type Route } from './moves.ts';
import { parseSetup, traditionalOf, variantOf, type Setup } from './setup.ts';

export interface State {
  readonly position: Position;
  readonly moves: number;
}

export interface View {
  readonly layout: string;
  readonly moves: number;
}

export type Event =
  | { readonly type: 'slid'; readonly piece: Piece; readonly route: Route }
  | { readonly type: 'won' };

function play({ position, moves }: State, move: Move): Result<Played<State, Event>> {
  if (isWon(position)) return fail('klotski.problem.over');
  const values = { piece: move.letter, cell: cellName(move.to) };
  const piece = position.find(({ letter }) => letter === move.letter);
  if (!piece) return fail('klotski.problem.noPiece', values);
  if (piece.at === move.to) return fail('klotski.problem.samePlace', values);
  const route = routesOf(position, piece).get(move.to);
  if (!route) return fail('klotski.problem.blocked', values);
  const state = { position: after(position, move), moves: moves + 1 };
  const slid: Event = { type: 'slid', piece, route };
  return ok({ state, events: isWon(state.position) ? [slid, { type: 'won' }] : [slid] });
}

function summarise({ position, moves }: State, setup: Setup): Summary {
  const traditional = traditionalOf(setup);
  // A random layout is seldom met twice, so it is compared with the others of its band.
  const variant = setup.gentle ? 'gentle' : (setup.band ?? variantOf(setup));
  const summary = { variant, measure: moves, best: 'lowest-win' } as const;
  const fewest = traditional?.fewest ?? setup.fewest;
  if (fewest === undefined) return summary;
  return {
    ...summary,
    ...((traditional ?? setup.band) && { par: fewest }),
    stars: isWon(position) ? starsFor(moves, fewest) : 0,
    details: { fewest, ...(setup.band && { band: setup.band }) },
  };
}

export const rules: Rules<Setup, State, Move, View, Event> = {
  id: 'klotski',
  undoable: true,
  parseSetup,
  parseMove,
  start: ({ layout }) => ({ position: positionOf(layout), moves: 0 }),
  play,
  view: ({ position, moves }) => ({ layout: makeLayout(position), moves }),
  status: ({ position }) => (isWon(position) ? 'won' : 'playing'),
  summarise,
};
