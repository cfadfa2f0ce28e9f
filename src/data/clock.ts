// The hybrid logical clock that orders edits, and the id of the device that it runs on.
import { newId } from '../platform/chance.ts';
import { readNote, writeNote } from './web-storage.ts';

const CLOCK_KEY = 'parlour.clock';
const DEVICE_KEY = 'parlour.device';

/** No device's date is set this far ahead, so a later time is damage, and is not followed. */
const LAST_BELIEVABLE = Date.UTC(5000, 0);

let latest = 0;
let device: string | undefined;

/** Makes every later edit on this device beat one that was made at this time elsewhere. */
export function witness(time: number): void {
  if (time <= latest || time > LAST_BELIEVABLE) return;
  latest = Math.max(Math.ceil(time), Number(readNote('localStorage', CLOCK_KEY)) || 0);
  writeNote('localStorage', CLOCK_KEY, String(latest));
}

/** The date in milliseconds, or later if this device has made or seen a later edit. */
export function now(): number {
  const inAnyTab = Math.max(latest, Number(readNote('localStorage', CLOCK_KEY)) || 0);
  latest = Math.max(Date.now(), inAnyTab + 1);
  writeNote('localStorage', CLOCK_KEY, String(latest));
  return latest;
}

export function deviceId(): string {
  if (device) return device;
  device = readNote('localStorage', DEVICE_KEY) ?? newId();
  writeNote('localStorage', DEVICE_KEY, device);
  return device;
}
