import * as v from 'valibot';
import type { Settings } from '../../../platform/storage/settings.ts';
import type { Host } from '../../host.ts';
import { CELLS } from '../grid.ts';
import { SHAPES } from '../layout.ts';

/** How many times its usual pace the solver may play at. */
export const SPEEDS = [0.5, 1, 2, 4] as const;

const schema = v.object({
  speed: v.optional(v.picklist(SPEEDS), 1),
  showToGo: v.optional(v.boolean(), false),
  /** The game kept by Save. It is checked when it is loaded, as a file would be. */
  saved: v.optional(v.unknown()),
  /** What is on the editor's board. */
  draft: v.optional(v.array(v.object({ shape: v.picklist(SHAPES), at: v.picklist(CELLS) })), [
    { shape: 'big', at: 1 },
  ]),
});

export function settingsOf(host: Host): Settings<v.InferOutput<typeof schema>> {
  return host.settings(schema);
}
