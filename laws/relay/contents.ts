// What the relay's messages hold, read without the app.
import { inflateSync } from 'fflate';
import { contentsOf } from '../ciphers.ts';
import type { Network } from './network.ts';

/** A head's body follows its author's id and signature. */
const HEAD_BODY_AT = 96;
const TOKEN = /(?:word|hint|title|name|level|photo|card|class|pupil|try)\d+[a-z]/g;

const known = new WeakMap<Uint8Array, string[]>();

function inflated(bytes: Uint8Array): Uint8Array {
  try {
    return inflateSync(bytes);
  } catch {
    return new Uint8Array();
  }
}

/** The typed texts and photos that a message opens to. */
export function tokensIn(message: Uint8Array): string[] {
  if (!known.has(message)) {
    const bytes = contentsOf(message) ?? message;
    const readings = [bytes, inflated(bytes), inflated(bytes.subarray(HEAD_BODY_AT))];
    known.set(message, Buffer.concat(readings).toString('latin1').match(TOKEN) ?? []);
  }
  return known.get(message) ?? [];
}

export function isToken(text: string): boolean {
  return text.match(TOKEN)?.[0] === text;
}

/** The key of the link in whose room a topic is, if it is in one. */
export function linkKeyOf({ story }: Network, topic: string): string | undefined {
  return story.keys.get(topic.split('/')[2] ?? '');
}

/** The tokens in a link's message, but for a name that its player has shown to a room. */
export function privateTokensIn({ story }: Network, message: Uint8Array): string[] {
  return tokensIn(message).filter((token) => !story.family || !token.startsWith('name'));
}

/** The relay still holds all that it has acknowledged. */
export function isWhole({ story, broker }: Network): boolean {
  return !story.isWiped && [...story.lostPieces].every((topic) => broker.retained.has(topic));
}
