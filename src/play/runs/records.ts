// What is stored of a run: each item's mark, and which items are on the table.
import * as v from 'valibot';
import { oldList } from '../../content/sets/format-1.ts';
import { wordId } from '../../content/sets/set.ts';
import { defineRecord } from '../../data/define-record.ts';
import { dealtSchema, markSchema, mergeMarks } from './marks.ts';

const storedMarkSchema = v.object({
  player: v.string(),
  set: v.string(),
  game: v.string(),
  ...markSchema.entries,
});

type StoredMark = v.InferOutput<typeof storedMarkSchema>;

/** The first release kept one list's marks among a game's settings, and gentle mode's place too. */
const oldSettingsSchema = v.object({
  player: v.string(),
  scope: v.string(),
  values: v.object({
    list: v.optional(v.string(), ''),
    marks: v.optional(
      v.array(
        v.object({
          word: v.string(),
          outcome: v.picklist(['won', 'lost', 'skipped']),
          missed: v.array(v.string()),
          helped: v.boolean(),
        }),
      ),
      [],
    ),
    gentleList: v.optional(v.object({ id: v.string(), turn: v.number() })),
  }),
});

function oldMarks(old: unknown, lists: () => readonly unknown[]): StoredMark[] {
  const settings = v.safeParse(oldSettingsSchema, old);
  if (!settings.success) return [];
  const { player, scope: game, values } = settings.output;
  const markOf = (set: string, word: string, outcome: StoredMark['outcome']): StoredMark => ({
    player,
    set,
    game,
    id: wordId(word),
    round: 0,
    outcome,
    tries: [],
    day: '',
  });
  // The last word was marked as skipped as soon as it was dealt.
  const played =
    values.marks.at(-1)?.outcome === 'skipped' ? values.marks.slice(0, -1) : values.marks;
  const marks = (values.list ? played : []).map(({ word, outcome, missed, helped }) => {
    const outcomes = {
      won: helped ? 'later' : 'right',
      lost: 'missed',
      skipped: 'skipped',
    } as const;
    return { ...markOf(values.list, word, outcomes[outcome]), tries: [...new Set(missed)].sort() };
  });
  const { id = '', turn = 0 } = values.gentleList ?? {};
  const list = id ? lists().find((one) => (one as { id?: unknown } | null)?.id === id) : undefined;
  const gentle = list ? oldList(list).words.slice(0, Math.max(0, turn - 1)) : [];
  return [...marks, ...gentle.map(({ word }) => markOf(id, word, 'right'))];
}

export const setMarks = defineRecord({
  store: 'set-marks',
  key: ['player', 'set', 'game', 'id'],
  schema: storedMarkSchema,
  merge: mergeMarks,
  migrations: { 1: { settings: (old, others) => oldMarks(old, () => others('lists')) } },
});

/** The items of the game that is in a run's slot. `setup` is that game's fingerprint. */
export const runDeals = defineRecord({
  store: 'set-deals',
  key: ['player', 'game', 'slot'],
  schema: v.object({
    player: v.string(),
    game: v.string(),
    slot: v.string(),
    setup: v.string(),
    dealt: v.array(dealtSchema),
    /** The ids of missed items that have yet to come round once more. */
    again: v.optional(v.array(v.string())),
  }),
});
