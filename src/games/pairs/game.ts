import { defineGame } from '../module.ts';
import { rules } from './rules.ts';
import { Help } from './view/Help.tsx';
import { Screen } from './view/Screen.tsx';

export const game = defineGame({ rules, Screen, Help, repeatIsHelp: true });
