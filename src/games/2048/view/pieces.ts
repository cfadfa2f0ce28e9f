// How the Cat's characters and a level's things look and sound.
import bomb from 'picture:bomb';
import brick from 'picture:brick';
import bang from 'picture:collision';
import dragon from 'picture:dragon-face';
import frog from 'picture:frog';
import cat from 'picture:grinning-cat';
import key from 'picture:key';
import sparkles from 'picture:sparkles';
import chest from 'picture:treasure-chest';
import type { EffectName } from '../../../platform/audio/effects.ts';
import type { Effect } from '../../../platform/audio/notes.ts';
import type { Thing } from '../board.ts';
import type { CharacterId } from '../dealing.ts';
import type { Tool } from '../slide.ts';

/** Who plays the Cat. Its name and farewell are the messages `character.ID` and `….farewell`. */
export interface Character {
  readonly id: CharacterId;
  readonly picture: string;
  readonly sounds: Readonly<Record<'arrive' | 'eat' | 'leave', Effect | EffectName>>;
}

function calls(pitch: number, length: number, bend: number[], times: number[]): Effect {
  return { notes: times.map((at) => ({ voice: 'call', pitch, at, length, bend })) };
}

export const CHARACTERS: readonly [Character, ...Character[]] = [
  {
    id: 'cat',
    picture: cat,
    sounds: { arrive: 'meow', eat: 'nibble', leave: 'explosion' },
  },
  {
    id: 'frog',
    picture: frog,
    sounds: {
      arrive: calls(50, 0.12, [5], [0, 0.17]),
      eat: calls(57, 0.1, [-9], [0]),
      leave: 'splash',
    },
  },
  {
    id: 'dragon',
    picture: dragon,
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

/** Each thing's spoken name is the message `thing.ID`. */
export const THING_PICTURES: Readonly<Record<Thing, string>> = { brick, bomb, key, chest };

export const EXPLOSION = bang;

/** What is seen and heard when a tool is used. What is said is the message `said.ID`. */
export const TOOL_EFFECTS: Readonly<Record<Tool, { burst: string; sound: Effect | EffectName }>> = {
  bomb: { burst: EXPLOSION, sound: 'explosion' },
  key: {
    burst: sparkles,
    sound: {
      notes: [
        { voice: 'wood', pitch: 76, at: 0, length: 0.04 },
        { voice: 'musicBox', pitch: 79, at: 0.08, length: 0.15 },
        { voice: 'musicBox', pitch: 86, at: 0.16, length: 0.3 },
      ],
    },
  },
};
