// Part of the home page, so it only decides whether the rooms' upkeep is needed.
import type { BackgroundWork } from '../../platform/background.ts';
import { pins } from '../../play/pins/records.ts';
import { RELAY_URL, waitingRooms } from '../../relay/site.ts';
import { withMessages } from '../../ui/loading.tsx';

export const roomsWork: BackgroundWork = {
  isNeeded: () =>
    RELAY_URL && (pins.current.value.some(({ kind }) => kind === 'room') || waitingRooms()[0]),
  run: async () => (await withMessages(import('./upkeep.ts'))).keepRooms(),
};
