import type { ScreenProps } from '../../module.ts';
import type { GameInPlay } from '../../table.ts';
import type { Event } from '../rules.ts';
import type { Setup } from '../setup.ts';
import type { View } from '../state.ts';

export type Props = ScreenProps<Setup, View, Event>;
export type Game = GameInPlay<Setup, View, Event>;
