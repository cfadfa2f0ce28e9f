// Saved games are dealt here again when they are opened: nothing in this file may change a draw.
import { themeFaces } from '../../content/decks/decks.ts';
import { randomFor } from '../../engine/random.ts';
import { cardCount, type Setup } from './setup.ts';
import { ALL_PICTURES, onWhite } from './themes.ts';

export interface Deal {
  /** The cards to recall, in order. */
  readonly row: readonly string[];
  /** The player's copy, shuffled apart from the row so that its order gives nothing away. */
  readonly deck: readonly string[];
}

/** Half of Mixed's cards have a twin of the other colour, so colour always matters. */
function mixedCards(pictures: readonly string[], count: number): string[] {
  const twins = Math.floor(count / 4);
  return pictures.slice(0, count - twins).flatMap((picture, index) => {
    if (index < twins) return [picture, onWhite(picture)];
    return index % 2 === 0 ? picture : onWhite(picture);
  });
}

/** The same cards serve for every round of a game. */
function cardsOf(setup: Setup): string[] {
  const { theme, seed, faces = [] } = setup;
  const drawn = (from: readonly string[]): string[] =>
    randomFor(seed, 'cards').shuffled(from).slice(0, cardCount(setup));
  if (theme === 'mixed') return mixedCards(drawn(ALL_PICTURES), cardCount(setup));
  if (theme === 'mono') return drawn(ALL_PICTURES);
  return drawn(theme === 'own' ? faces : themeFaces(theme));
}

export function deal(setup: Setup, round: number): Deal {
  const cards = cardsOf(setup);
  return {
    row: randomFor(setup.seed, 'row', round).shuffled(cards).slice(0, round),
    deck: randomFor(setup.seed, 'deck', round).shuffled(cards),
  };
}
