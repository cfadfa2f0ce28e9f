// What is stored of runs and practice: every answer, and which items are on the table.
import * as v from 'valibot';
import { oldList } from '../../content/sets/format-1.ts';
import { wordId } from '../../content/sets/set.ts';
import { itemSchema } from '../../content/sets/stored-item.ts';
import { defineRecord } from '../../data/define-record.ts';
import { fingerprint } from '../../engine/hash.ts';
import { answerSchema, type Answer, type Outcome } from './marks.ts';

const placeSchema = v.object({ player: v.string(), set: v.string(), game: v.string() });

export type Place = v.InferOutput<typeof placeSchema>;
type StoredAnswer = Place & Answer & { id: string };

/** Its id is made of all that it says, so no two copies differ, and devices merge them by union. */
export function storedAnswer(place: Place, answer: Answer): StoredAnswer {
  const { word, round, outcome, tries, day } = answer;
  return { ...place, ...answer, id: fingerprint([word, round, outcome, tries, day]) };
}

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

function oldMarks(old: unknown, lists: () => readonly unknown[]): StoredAnswer[] {
  const settings = v.safeParse(oldSettingsSchema, old);
  if (!settings.success) return [];
  const { player, scope: game, values } = settings.output;
  const markOf = (
    set: string,
    word: string,
    outcome: Outcome,
    tries: string[] = [],
  ): StoredAnswer =>
    storedAnswer(
      { player, set, game },
      { item: wordId(word), word, round: 0, outcome, tries, day: '' },
    );
  // The last word was marked as skipped as soon as it was dealt.
  const played =
    values.marks.at(-1)?.outcome === 'skipped' ? values.marks.slice(0, -1) : values.marks;
  const marks = (values.list ? played : []).map(({ word, outcome, missed, helped }) => {
    const outcomes = {
      won: helped ? 'later' : 'right',
      lost: 'missed',
      skipped: 'skipped',
    } as const;
    return markOf(values.list, word, outcomes[outcome], [...new Set(missed)].sort());
  });
  const { id = '', turn = 0 } = values.gentleList ?? {};
  const list = id ? lists().find((one) => (one as { id?: unknown } | null)?.id === id) : undefined;
  const gentle = list ? oldList(list).words.slice(0, Math.max(0, turn - 1)) : [];
  return [...marks, ...gentle.map(({ word }) => markOf(id, word, 'right'))];
}

export const storedAnswers = defineRecord({
  store: 'answers',
  key: ['player', 'set', 'game', 'item', 'id'],
  schema: v.object({ ...placeSchema.entries, ...answerSchema.entries, id: v.string() }),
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
    dealt: v.array(v.object({ item: itemSchema, round: v.number() })),
  }),
});
