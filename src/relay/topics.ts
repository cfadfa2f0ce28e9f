import { TOPIC_ROOT } from '../engine/relay.ts';
import type { RoomKeys } from './code.ts';
import { disguise } from './seal.ts';

/** The small retained messages that stand under a device's name. */
export const NOTES = ['head', 'copy', 'sending', 'want'] as const;
export type Note = (typeof NOTES)[number];

/**
 * A room's topics, under `parlour/1/ROOM/`. The levels DEVICE and FILE are keyed hashes.
 *
 *     state/DEVICE/head        its signed head
 *     state/DEVICE/copy        its head as another device holds it, after the relay has lost it
 *     state/DEVICE/sending     there while it has files still to send
 *     state/DEVICE/want        the pieces that it found missing
 *     piece/FILE/N             a piece of a file, fetched on demand
 *     here/DEVICE/CONNECTION   presence, not retained
 *     echo/CONNECTION          what a connection sends to itself, not retained
 *     entry/…, file/…          an entry and its file's pieces, as format 2 wrote them
 */
export class Topics {
  readonly id: string;
  readonly root: string;
  readonly key: Uint8Array;
  private readonly disguises = new Map<string, string>();
  /** By device. In a full room these are looked up hundreds of times for each message. */
  private readonly states = new Map<string, Partial<Record<Note, string>>>();

  constructor({ id, key }: RoomKeys) {
    this.id = id;
    this.root = `${TOPIC_ROOT}/${id}/`;
    this.key = key;
  }

  state(device: string, note: Note): string {
    const known = this.states.get(device) ?? {};
    if (!known[note]) this.states.set(device, known);
    return (known[note] ??= `${this.root}state/${this.disguised(device)}/${note}`);
  }

  /** The topics of a file's pieces are this and a number. */
  file(digest: string): string {
    return `${this.root}piece/${this.disguised(digest)}/`;
  }

  here(device: string, connection: string): string {
    return `${this.root}here/${this.disguised(device)}/${connection}`;
  }

  olderEntry(device: string, name: string): string {
    return `${this.root}entry/${this.disguised(device)}/${disguise(this.key, `${device}/${name}`)}`;
  }

  /** The levels after the root. */
  levelsOf(topic: string): string[] {
    return topic.slice(this.root.length).split('/');
  }

  private disguised(text: string): string {
    const level = this.disguises.get(text) ?? disguise(this.key, text);
    this.disguises.set(text, level);
    return level;
  }
}
