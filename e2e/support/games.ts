import type { Page } from '@playwright/test';
import { replay } from '../../src/engine/playthrough.ts';
import { rules as rules2048 } from '../../src/games/2048/rules.ts';
import { CLASSIC, drag, expectMoves } from './klotski.ts';
import { answers, deck } from './memoria.ts';
import { card, EIGHT_CARDS } from './pairs.ts';
import { button, codeOf, expect } from './test.ts';

/** A few moves of one game, for tests that hold for every game. The recorded fixtures use them. */
export interface Script {
  readonly game: string;
  readonly setup: unknown;
  /** The moves before the script's own. */
  readonly opening?: string[];
  readonly moves: string[];
  /** Makes one of `moves` through the real interface. */
  play(page: Page, index: number): Promise<void>;
  /** Checks that the screen stands after this many of `moves`. */
  shows(page: Page, count: number): Promise<void>;
}

const times = (count: number, moves: string[]) => Array(count).fill(moves).flat();

const pairs: Script = {
  game: 'pairs',
  setup: { cards: EIGHT_CARDS },
  moves: times(4, ['pick 0', 'pick 2', 'continue']),
  play: (page, index) =>
    [card(page, 0), card(page, 2), button(page, 'Continue')][index % 3].click(),
  shows: (page, count) =>
    expect(page.getByRole('button', { name: /face down/ })).toHaveCount(8 - (count % 3)),
};

const SPACE = { theme: 'space', seed: 7, mode: 'practice' } as const;
const picksIn = (round: number) => answers(SPACE, round).map((at) => `pick ${at}`);

const memoria: Script = {
  game: 'memoria',
  setup: SPACE,
  opening: [...[1, 2, 3, 4, 5, 6, 7].flatMap((round) => ['ready', ...picksIn(round)]), 'ready'],
  moves: picksIn(8).slice(0, 7),
  play: (page, index) => deck(page).nth(answers(SPACE, 8)[index]).click(),
  shows: (page, count) =>
    expect(page.getByRole('img', { name: /face down/ })).toHaveCount(8 - count),
};

const SLIDES: [string, number][] = [
  ['b4', 1],
  ['c4', 1],
  ['b5', -1],
  ['c5', -1],
];

const klotski: Script = {
  game: 'klotski',
  setup: CLASSIC,
  moves: times(3, ['G b5', 'H c5', 'G b4', 'H c4']),
  play: (page, index) =>
    drag(page, `Small block at ${SLIDES[index % 4][0]}`, [0, SLIDES[index % 4][1]]),
  shows: expectMoves,
};

const tiles: Script = {
  game: '2048',
  setup: {
    board: [
      [0, 0, 0, 0],
      [0, 64, 0, 0],
      [0, 0, 2, 0],
      [0, 0, 0, 0],
    ],
    seed: 1,
  },
  moves: times(3, ['left', 'down', 'right', 'up']),
  play: (page, index) => page.keyboard.press(`Arrow${['Left', 'Down', 'Right', 'Up'][index % 4]}`),
  async shows(page, count) {
    const { view } = replay(rules2048, { ...tiles, moves: tiles.moves.slice(0, count) }).value;
    const onScreen = () =>
      page
        .getByRole('cell')
        .evaluateAll((cells) => cells.map((cell) => Number(cell.ariaLabel) || 0));
    await expect.poll(onScreen).toEqual(view.board.flat());
  },
};

const WORD = 'uncopyrightable';

const hangman: Script = {
  game: 'hangman',
  setup: { word: WORD, language: 'en' },
  moves: [...WORD.slice(0, 12)].map((letter) => `guess ${letter}`),
  play: (page, index) => button(page, WORD[index].toUpperCase()).click(),
  async shows(page, count) {
    await expect(button(page, 'Z')).toBeVisible();
    await expect(page.getByRole('button', { name: /, in the word$/ })).toHaveCount(count);
  },
};

export const SCRIPTS = { pairs, memoria, klotski, tiles, hangman };

export function saveAfter({ game, setup, opening = [], moves }: Script, count: number) {
  return { format: 1, game, setup, moves: [...opening, ...moves.slice(0, count)] };
}

export function linkAfter(script: Script, count: number) {
  return `#/play/${codeOf(saveAfter(script, count))}`;
}

/** Opens a script's game by a link, on the site at `site`. */
export async function openAfter(page: Page, script: Script, count: number, site = '') {
  await page.goto(site + linkAfter(script, count));
  await script.shows(page, count);
}

export async function playOn(page: Page, script: Script, index: number) {
  await script.play(page, index);
  await script.shows(page, index + 1);
}
