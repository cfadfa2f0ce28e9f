import { TOPIC_ROOT } from '../engine/relay.ts';
import type { RoomKeys } from './code.ts';
import { disguise } from './seal.ts';

/**
 * A room's topics, under `parlour/1/ROOM/`. A device writes only under its own level, and the
 * levels DEVICE and NAME are keyed hashes.
 *
 *     entry/DEVICE/NAME        an entry, retained
 *     file/DEVICE/NAME/N       a piece of an entry's file, retained and fetched on demand
 *     here/DEVICE/CONNECTION   presence
 */
export class Topics {
  readonly root: string;
  readonly key: Uint8Array;

  constructor({ id, key }: RoomKeys) {
    this.root = `${TOPIC_ROOT}/${id}/`;
    this.key = key;
  }

  entry(device: string, name: string): string {
    const levels = [device, `${device}/${name}`].map((text) => disguise(this.key, text));
    return `${this.root}entry/${levels.join('/')}`;
  }

  piece(entryTopic: string, index: number): string {
    return `${entryTopic.replace('/entry/', '/file/')}/${index}`;
  }

  here(device: string, connection: string): string {
    return `${this.root}here/${disguise(this.key, device)}/${connection}`;
  }

  kindOf(topic: string): string | undefined {
    return topic.slice(this.root.length).split('/')[0];
  }
}
