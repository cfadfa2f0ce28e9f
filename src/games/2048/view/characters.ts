import dragon from 'picture:dragon-face';
import frog from 'picture:frog';
import cat from 'picture:grinning-cat';
import type { Effect, EffectName } from '../../../platform/audio/notes.ts';

/** Who plays the Cat. Its name and farewell are the messages `character.ID` and `….farewell`. */
export interface Character {
  readonly id: 'cat' | 'frog' | 'dragon';
  readonly picture: string;
  /** How many tiles it eats. */
  readonly count: number;
  readonly sounds: Readonly<Record<'arrive' | 'eat' | 'leave', Effect | EffectName>>;
}

function calls(pitch: number, length: number, bend: number[], times: number[]): Effect {
  return { notes: times.map((at) => ({ voice: 'call', pitch, at, length, bend })) };
}

export const CHARACTERS: readonly [Character, ...Character[]] = [
  {
    id: 'cat',
    picture: cat,
    count: 5,
    sounds: { arrive: 'meow', eat: 'nibble', leave: 'explosion' },
  },
  {
    id: 'frog',
    picture: frog,
    count: 3,
    sounds: {
      arrive: calls(50, 0.12, [5], [0, 0.17]),
      eat: calls(57, 0.1, [-9], [0]),
      leave: 'splash',
    },
  },
  {
    id: 'dragon',
    picture: dragon,
    count: 8,
    sounds: {
      arrive: calls(41, 0.6, [6, 4, -4], [0]),
      eat: calls(45, 0.1, [-5], [0, 0.13]),
      leave: 'explosion',
    },
  },
];

export function characterCalled(id: string | undefined): Character {
  return CHARACTERS.find((character) => character.id === id) ?? CHARACTERS[0];
}
