import type { ScreenProps } from '../../module.ts';
import type { GameInPlay, Table } from '../../table.ts';
import type { View } from '../rules.ts';
import type { Setup } from '../setup.ts';
import type { Event } from '../turn.ts';

export type PairsProps = ScreenProps<Setup, View, Event>;
export type PairsTable = Table<Setup, View, Event>;
export type PairsGame = GameInPlay<Setup, View, Event>;
