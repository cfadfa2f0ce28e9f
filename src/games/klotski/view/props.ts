import type { ScreenProps } from '../../module.ts';
import type { GameInPlay } from '../../table.ts';
import type { Event, View } from '../rules.ts';
import type { Setup } from '../setup.ts';

export type Props = ScreenProps<Setup, View, Event>;
export type KlotskiTable = Props['table'];
export type KlotskiGame = GameInPlay<Setup, View, Event>;
