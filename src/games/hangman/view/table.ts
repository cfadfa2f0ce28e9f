import type { GameInPlay, Table } from '../../table.ts';
import type { HangmanEvent, HangmanView } from '../rules.ts';
import type { HangmanSetup } from '../setup.ts';

export type HangmanTable = Table<HangmanSetup, HangmanView, HangmanEvent>;
export type HangmanGame = GameInPlay<HangmanSetup, HangmanView, HangmanEvent>;
