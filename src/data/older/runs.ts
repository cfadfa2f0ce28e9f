// Format 2's `set-marks` and `practice-answers`, as records of `answers`. Each throws if one is damaged.
import * as v from 'valibot';
import { fingerprint } from '../../engine/hash.ts';
import { addDays } from '../../platform/dates.ts';

const text = v.string();
const oldMark = v.parser(
  v.object({
    ...{ player: text, set: text, game: text, id: text, round: v.number(), day: text },
    outcome: v.picklist(['open', 'skipped', 'missed', 'later', 'right']),
    tries: v.array(text),
  }),
);
const oldAnswer = v.parser(
  v.object({ player: text, game: text, puzzle: text, dueOn: v.optional(text) }),
);

type Values = Readonly<Record<string, unknown>>;
/** The other records of the same database or backup, by store. */
type Others = { all(store: string): readonly Values[] };

const wordsRead = new WeakMap<Others, Map<string, unknown>>();

/** By set and item. An item that was edited is stored apart from its batch, and replaces it. */
function wordsIn(others: Others): Map<string, unknown> {
  const batched = ({ set, items }: Values): Values[] =>
    Array.isArray(items) ? items.map((item: Values) => ({ ...item, set })) : [];
  const items = [...others.all('set-batches').flatMap(batched), ...others.all('set-items')];
  const kept = items.map(
    ({ set, id, word = '', removed }) => [String([set, id]), removed ? undefined : word] as const,
  );
  return new Map(kept);
}

/** A mark did not say which word was asked, so it is given the one in its row, if that is stored. */
export function answerFromMark(old: unknown, others: Others): Values {
  const mark = oldMark(old);
  if (!wordsRead.has(others)) wordsRead.set(others, wordsIn(others));
  return answerOf(mark, wordsRead.get(others)?.get(String([mark.set, mark.id])));
}

function answerOf({ id: item, ...mark }: ReturnType<typeof oldMark>, word: unknown): Values {
  const id = fingerprint([word, mark.round, mark.outcome, mark.tries, mark.day]);
  return { ...mark, item, id, ...(word !== undefined && { word }) };
}

/** A solved puzzle is put a round after a miss, which another device may still hold. */
export function answerFromPractice(old: unknown): Values {
  const { player, game, puzzle: id, dueOn } = oldAnswer(old);
  const reply = dueOn
    ? { round: 0, outcome: 'missed' as const, day: addDays(dueOn, -1) }
    : { round: 1, outcome: 'right' as const, day: '' };
  return answerOf({ player, set: 'practice', game, id, tries: [], ...reply }, '');
}
