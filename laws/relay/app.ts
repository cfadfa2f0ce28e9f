// What the actions use of links and rooms. Only a tab with a network loads it.
import { linksWork } from '../../src/features/devices/background.ts';
import { roomsWork } from '../../src/features/together/background.ts';
import { runInBackground } from '../../src/platform/background.ts';

export const followRelay = (): void => runInBackground([roomsWork, linksWork]);

export { flush } from '../../src/data/writes.ts';
export * from '../../src/features/together/family-sets.ts';
export * from '../../src/features/together/members.ts';
export * from '../../src/features/together/membership.ts';
export * from '../../src/features/together/moving.ts';
export * from '../../src/features/together/tables.ts';
export { TurnStore } from '../../src/features/together/turn-store.ts';
export { movesSchema, readTurns } from '../../src/features/together/turns.ts';
export { keepRooms } from '../../src/features/together/upkeep.ts';
export { navigate, path } from '../../src/platform/navigation.ts';
export { pins } from '../../src/play/pins/records.ts';
export { deriveKeys } from '../../src/relay/code.ts';
export { openHead } from '../../src/relay/heads.ts';
export { devicesIn, moversOf } from '../../src/relay/link/devices.ts';
export { playerIn } from '../../src/relay/link/entries.ts';
export * from '../../src/relay/link/links.ts';
export { linkRecords } from '../../src/relay/link/records.ts';
export { openRoom, openRooms, thisDevice } from '../../src/relay/open-rooms.ts';
