import { Playthrough } from '../../engine/playthrough.ts';
import { unwrap } from '../../engine/result.ts';
import type { Seen } from '../analysis.ts';
import { advise, createCoach, remember, type Memory } from './coach.ts';
import { rules } from './rules.ts';
import type { SetupCard } from './setup.ts';
import type { View } from './state.ts';

export interface Turn {
  /** The face of the first card. */
  readonly first: string;
  readonly matched: boolean;
  /** The cards that the rules counted as mistakes. */
  readonly mistakes: readonly number[];
  /** What would have matched: the seen partner of the first card, or both cards of a seen pair. */
  readonly missed: readonly number[];
  readonly isOwn: boolean;
}

export interface Findings {
  readonly turns: readonly Turn[];
  /** The turns that a perfect memory takes over this deal. */
  readonly perfect: number;
}

function missedChance(view: View, memory: Memory): readonly number[] {
  const [first = 0] = view.picks;
  const cards = view.cards.map((face, position) => (view.picks.includes(position) ? null : face));
  const opening = { ...view, cards, canPick: true, picks: [] };
  const halfway = { ...opening, cards: cards.with(first, ''), picks: [first] };
  const chances = [advise(halfway, memory), advise(opening, memory)];
  return chances.find((advice) => advice?.kind !== 'fresh')?.positions ?? [];
}

/** Judges a turn by its view just before Continue, and by what had been seen until then. */
function judge(view: View, memory: Memory, isOwn: boolean): Turn {
  const { match: matched, picks, seen } = view;
  return {
    first: view.cards[picks[0] ?? 0] ?? '',
    matched,
    mistakes: matched ? [] : picks.filter((position) => seen[position]),
    missed: matched ? [] : missedChance(view, memory),
    isOwn,
  };
}

function turnsWithPerfectMemory(cards: SetupCard[]): number {
  const game = new Playthrough(rules, { cards });
  const coach = createCoach();
  coach.see(game.view);
  for (let move = coach.suggest(); move !== undefined; move = coach.suggest()) {
    unwrap(game.play(move));
    coach.see(game.view);
  }
  return game.view.turns;
}

/** The deal is only for playing it again with a perfect memory. Turns are judged by the views. */
export function analyse({ views, moves, others }: Seen<View>, deal: SetupCard[]): Findings {
  const turns: Turn[] = [];
  let memory: Memory = new Map();
  for (const [index, view] of views.entries()) {
    memory = remember(memory, views[index - 1], view);
    if (moves[index] === 'continue') turns.push(judge(view, memory, !others.has(index)));
  }
  return { turns, perfect: turnsWithPerfectMemory(deal) };
}
