// How a new device is introduced, in a passing room whose code may be seen by anyone.
//
//     asking    the new device's name, sealed to the first device
//     answer    after the yes: the players' keys, sealed to the new device
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { parseLinkKey } from '../../relay/code.ts';
import { everyDeviceIn, list } from '../../relay/link/devices.ts';
import type { Room } from '../../relay/room.ts';
import { openSealedText, sealTextTo, type Identity } from '../../relay/seal.ts';
import { tidyDeviceName } from './device-name.ts';

const askingSchema = v.string();
const answerSchema = v.object({
  to: v.string(),
  keys: v.string(),
  /** For each key, the turn at which the new device was listed. It raises that once it is linked. */
  turns: v.array(v.number()),
});

export interface Asker {
  readonly id: string;
  readonly name: string;
}

/** `crowded`: two devices are asking. `left`: the one that was answered has given up. */
type HostStage =
  | { readonly at: 'inviting' | 'looking' | 'crowded' | 'ended' | 'left' | 'linked' }
  | { readonly at: 'asked' | 'answered'; readonly asker: Asker };

type GuestStage =
  | { readonly at: 'looking' | 'naming' | 'crowded' | 'ended' | 'otherRoom' }
  | { readonly at: 'asking'; readonly host: string }
  | { readonly at: 'answered'; readonly keys: readonly string[] };

/** Both screens show it, so that the yes goes to the device in the person's hand. */
export function numberFor(host: string, guest: string): string {
  const hash = new DataView(sha256(utf8ToBytes(`${host}/${guest}`)).buffer).getUint32(0);
  const digits = String(hash % 1_000_000).padStart(6, '0');
  return `${digits.slice(0, 3)} ${digits.slice(3)}`;
}

function answerIn(room: Room): v.InferOutput<typeof answerSchema> | undefined {
  const host = room.maker.value?.id;
  return room.read('answer', answerSchema).find(({ device }) => device === host)?.value;
}

function askingIn(room: Room): Map<string, string> {
  return new Map(room.read('asking', askingSchema).map(({ device, value }) => [device, value]));
}

function turnOf(link: Room, device: string): number {
  return everyDeviceIn(link).find(({ id }) => id === device)?.turn ?? 0;
}

/** `links` are the rooms of the players who are offered, in the order given to `sayYes`. */
export function hostStage(room: Room, own: Identity, links: readonly Room[]): HostStage {
  if (!room.maker.value) return { at: 'ended' };
  const answer = answerIn(room);
  const askers = [...askingIn(room)]
    .filter(([id]) => !answer || id === answer.to)
    .map(([id, sealed]) => ({ id, name: tidyDeviceName(openSealedText(own, sealed) ?? '') }));
  const [asker, second] = askers;
  if (second) return { at: 'crowded' };
  if (!answer) return asker ? { at: 'asked', asker } : { at: 'inviting' };
  const isLinked = answer.turns.every((turn, index) => {
    const link = links[index];
    return link && turnOf(link, answer.to) > turn;
  });
  if (isLinked) return { at: 'linked' };
  if (asker) return { at: 'answered', asker };
  const isKnown = links.length > 0 && links.every(({ caughtUp }) => caughtUp.value);
  return { at: isKnown ? 'left' : 'looking' };
}

export function guestStage(room: Room, own: Identity): GuestStage {
  const maker = room.maker.value;
  if (!maker) return { at: room.caughtUp.value ? 'ended' : 'looking' };
  if (maker.purpose !== 'link') return { at: 'otherRoom' };
  const answer = answerIn(room);
  const keys = (openSealedText(own, answer?.keys) ?? '').split(' ').flatMap((text) => {
    const parsed = parseLinkKey(text);
    return typeof parsed === 'object' ? parsed.key : [];
  });
  if (keys.length > 0) return { at: 'answered', keys };
  if (answer || maker.id === own.id) return { at: 'ended' };
  const asking = askingIn(room);
  if (!asking.has(own.id)) return { at: 'naming' };
  return asking.size > 1 ? { at: 'crowded' } : { at: 'asking', host: maker.id };
}

export function askToLink(room: Room, name: string): void {
  const host = room.maker.peek()?.id;
  if (host) room.put('asking', sealTextTo(host, name));
}

/** Whether this device is the only one asking, and nobody has been answered. */
export function mayAnswer(room: Room, device: string): boolean {
  return !!room.maker.value && !answerIn(room) && [...askingIn(room).keys()].join() === device;
}

/** The device is listed as it is given the keys, so it can be removed even if it never uses them. */
export function sayYes(room: Room, { id, name }: Asker, links: readonly Room[]): void {
  if (!mayAnswer(room, id)) return;
  const turns = links.map((link) => {
    const turn = turnOf(link, id) + 1;
    list(link, { id, name, turn });
    return turn;
  });
  const keys = sealTextTo(id, links.map(({ code }) => code).join(' '));
  room.put('answer', { to: id, keys, turns });
}

/** Takes this device's part off the relay. The first device takes everyone's, which ends the code. */
export function leaveIntroduction(room: Room): void {
  const [maker, devices] = [room.maker.peek(), room.devices.peek()];
  const hasAsked = askingIn(room).has(room.device);
  // The code may have been that of another kind of room, which is left as it is.
  if (maker?.purpose !== 'link' && !hasAsked && devices.length > 0) return;
  const isHost = maker?.id === room.device;
  if (isHost || hasAsked) room.eraseDevice(room.device);
  if (isHost) for (const device of devices) if (device !== room.device) room.eraseDevice(device);
  room.setLeaving(true);
}
