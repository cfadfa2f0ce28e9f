import type { Step } from '../../e2e/support/steps.ts';
import { DECKS } from '../../src/content/decks/decks.ts';
import en from '../../src/platform/messages/en.json' with { type: 'json' };
import { cellName, columnOf, rowOf } from '../../src/games/klotski/grid.ts';
import { positionOf } from '../../src/games/klotski/layout.ts';
import { after } from '../../src/games/klotski/moves.ts';
import { pieceLettered, type Move, type Piece } from '../../src/games/klotski/position.ts';
import { solve } from '../../src/games/klotski/solver/solve.ts';
import { deal } from '../../src/games/memoria/deal.ts';
import type { Script } from './session.ts';

const ARROWS = ['Left', 'Down', 'Right', 'Up'];

const press = (name: string): Step => ({ press: new RegExp(`^${name}`) });

export function arrows(count: number): Step[] {
  return Array.from({ length: count }, (_, turn) => ({ key: `Arrow${ARROWS[turn % 4]}` }));
}

/** The last turns of a game, to its win. */
export function pairs(size: number, turns: number): Script {
  const faces = DECKS.animals.faces.slice(0, size);
  const found = [...faces.keys()].slice(0, size - turns);
  const left = [...faces.keys()].slice(size - turns);
  return {
    game: 'pairs',
    setup: { cards: [...faces, ...faces] },
    moves: found.flatMap((at) => [`pick ${at}`, `pick ${at + size}`, 'continue']),
    steps: left.flatMap((at) =>
      [`Card ${at + 1},`, `Card ${at + size + 1},`, 'Continue'].map(press),
    ),
  };
}

/** The last round of a game with no clock. */
export function memoria(rounds: number): Script {
  const setup = { theme: 'sea', seed: 1, mode: 'practice', rounds } as const;
  const places = (round: number): number[] => {
    const { row, deck } = deal(setup, round);
    return row.map((card) => deck.indexOf(card));
  };
  const earlier = Array.from({ length: rounds - 1 }, (_, index) => places(index + 1));
  return {
    game: 'memoria',
    setup,
    moves: earlier.flatMap((round) => ['ready', ...round.map((at) => `pick ${at}`)]),
    steps: [
      press('Ready'),
      ...deal(setup, rounds).row.map((face) => ({ press: nameOfFace(face) })),
    ],
  };
}

function nameOfFace(face: string): RegExp {
  return new RegExp(`^${(en.decks as Record<string, string>)[`picture.${face}`]}$`);
}

/** A shortest solution of a classic layout: straight moves dragged, and the others tapped. */
export function klotski(layout: string): Script {
  let position = positionOf({ layout });
  const steps = (solve(position) as Move[]).flatMap((move): Step[] => {
    const { shape, at } = pieceLettered(position, move.letter) as Piece;
    const [across, down] = [columnOf(move.to) - columnOf(at), rowOf(move.to) - rowOf(at)];
    const block = new RegExp(` block at ${cellName(at)}$`);
    position = after(position, move);
    if (across * down !== 0) return [{ press: block }, press(`Move to ${cellName(move.to)}`)];
    return [{ press: block, by: [across / shape.width, down / shape.height] }];
  });
  return { game: 'klotski', setup: { layout }, steps };
}

export function game2048(board: unknown[][], steps: Step[]): Script {
  return { game: '2048', setup: { board, seed: 1 }, steps };
}

export function hangman(word: string, guesses: string): Script {
  const steps = [...guesses.toUpperCase()].map((letter) => press(`${letter}$`));
  return { game: 'hangman', setup: { word, language: 'en' }, steps };
}

const CAT_BOARD = [
  [0, 0, 2, 0],
  [0, 0, 'cat:5', 2],
  [0, 0, 0, 4],
  [0, 0, 0, 8],
];

/** One game of each kind, for the cost of an input. All but 2048 are played to their win. */
export function everyGame(): Script[] {
  return [
    pairs(18, 10),
    memoria(8),
    klotski('ABBC/DBBE/FGHI/JKLM/N..O'),
    game2048(CAT_BOARD, arrows(40)),
    hangman('the quick brown fox', 'tahedqugicjkblromwnpfx'),
  ];
}

const typing = (text: string): Step[] => [...text].map((key) => ({ key }));

/** What to do on other screens, by their names in `e2e/screens/`. */
export const OTHER_SCREENS: Readonly<Record<string, readonly Step[]>> = {
  'spelling-typed': [...typing('elephant'), { key: 'Enter' }],
  'spelling-tiles': [...'phantee'].map((letter) => press(`${letter}$`)),
  '2048-level': arrows(12),
  'klotski-carved': Array.from({ length: 10 }, () => press('Small block at c3')),
  'klotski-editor': Array.from({ length: 5 }, () => press('Free cell')),
  'together-turns': ['Card 2,', 'Continue', 'Card 3,', 'Card 4,', 'Continue'].map(press),
  'sets-preview': typing('and the horses'),
  'sets-look': ['Next', 'Back', 'Next', 'Back', 'Next', 'Back'].map(press),
  'class-set': typing('and the horses'),
};
