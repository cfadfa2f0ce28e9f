// What a relay and its clients agree on, beyond MQTT 3.1.1.
import { MEGABYTE } from './limits.ts';
import { fail, type Failure } from './result.ts';

/** Every topic is `parlour/1/ROOM/…`, where ROOM is 32 hex digits. */
export const TOPIC_ROOT = 'parlour/1';

export const RELAY_LIMITS = {
  messageBytes: 256 * 1024,
  messagesPerSecond: 50,
  roomDevices: 150,
  roomBytes: 100 * MEGABYTE,
  roomIdleDays: 400,
  connections: 1000,
  relayBytes: 2 * 1024 * MEGABYTE,
};

export type RelayLimits = typeof RELAY_LIMITS;

/** The WebSocket close codes with which the built-in relay names a refusal. */
export const CLOSE_CODES = {
  topic: 4000,
  messageBytes: 4001,
  messagesPerSecond: 4002,
  roomDevices: 4003,
  roomBytes: 4004,
  connections: 4005,
  relayBytes: 4006,
  disk: 4007,
} as const;

export type Refusal = keyof typeof CLOSE_CODES;

/** A refusal in a player's words. */
export function refused(refusal: Refusal): Failure {
  const { messageBytes, roomBytes, roomDevices } = RELAY_LIMITS;
  const code = ['messageBytes', 'roomBytes', 'roomDevices'].includes(refusal) ? refusal : 'relay';
  return fail(`relay.problem.${code}`, {
    kilobytes: messageBytes / 1024,
    megabytes: roomBytes / MEGABYTE,
    devices: roomDevices,
  });
}
