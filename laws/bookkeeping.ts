// Enters a step in the ledger, from what the person did and from what they then saw.
import { bestOf, copiesIn } from './checks.ts';
import { lineOf, type Part, type Row } from './holdings.ts';
import { append } from './ledger.ts';
import type { Step } from './step.ts';

/** The records that have changed, but for those that `apply` wrote. */
function ownChanges({ before, after, deed }: Step): Row[] {
  const [known, written] = [new Set(before.rows), new Set(deed.written?.map(lineOf))];
  const isWritten = ({ record }: Row): boolean => written.size > 0 && written.has(lineOf(record));
  return after.rows.filter((row) => !known.has(row) && !isWritten(row));
}

function noteSeen(step: Step): void {
  const { world, device, id, deed, isComplete } = step;
  const { takes } = deed;
  const changed = ownChanges(step);
  // Part of another device's changes counts as a change of this one's, which others then need.
  const isChange = changed.length > 0 || (takes !== undefined && (!isComplete || !!takes.owner));
  device.seen = new Set([
    ...device.seen,
    ...((isComplete && takes?.seen) || []),
    ...(isChange ? [id] : []),
  ]);
  if (takes) device.skipped = new Set([...device.skipped, ...takes.base, ...takes.skipped]);
  if (takes && !deed.restores?.length) return;
  world.ledger.edits.push(...changed.map(({ owner, name }) => ({ owner, name, step: id })));
}

/** A hand-in goes with its pupil, though another device may have it under another pupil. */
function workOf(parts: readonly Part[], { things }: Step['before']): Part[] {
  return things.flatMap(({ row, within }) =>
    row.store === 'class-results' && parts.some(({ name }) => within.includes(name)) ? row : [],
  );
}

function noteDeletions({ world, deed, before, id: step, heard: seen, isPromised }: Step): void {
  const note = (parts: readonly Part[] = [], how: object = {}): void => {
    const usual = { seen, step, isForGood: false, isPromised: false };
    for (const { owner, name } of parts)
      world.ledger.deletions.push({ owner, name, ...usual, ...how });
  };
  note(deed.bins, { isPromised });
  const gone = [...(deed.destroys ?? []), ...(deed.expires ?? [])];
  note([...gone, ...workOf(gone, before)], { isForGood: true });
  // Under no step's number, it excuses nothing in this step, and nothing is known to outlast it.
  note(deed.passesOn, { step: NaN });
  for (const token of deed.takesBack ?? []) world.ledger.takenBack.add(token);
}

function noteMakings({ world, deed, id, owners, heard, before, after }: Step): void {
  const { ledger } = world;
  for (const thing of deed.takes ? [] : after.things) {
    const { token, owner, place, state } = thing;
    const copies = copiesIn(before, ledger, thing);
    if (copies.length === 0 && owners.some((one) => ledger.isSame(one, owner)))
      append(ledger.owners, token, owner);
    if (state !== 'shown' || bestOf(copies) === 'shown') continue;
    if (!deed.joins)
      append(ledger.makings, token, { owner, name: thing.row.name, step: id, seen: heard });
    for (const older of ledger.typedOver.values()) older.delete(token);
    if (!place || deed.replaces !== 'typing') continue;
    const replaced = before.things.filter((one) => one.place === place && one.owner === owner);
    const tokens = replaced.flatMap((one) => [
      one.token,
      ...(ledger.typedOver.get(one.token) ?? []),
    ]);
    ledger.typedOver.set(token, new Set(tokens));
  }
}

/** A record with `times` merges field by field, so bringing it back changes none of them. */
function noteReturns({ world, deed, after }: Step): void {
  for (const { token, row, within } of after.things) {
    const isBack = deed.joins ?? deed.restores?.some(({ name }) => within.includes(name));
    if (isBack && (deed.joins ?? !row.value?.times)) world.ledger.broughtBack.add(token);
  }
}

export function enter(step: Step): void {
  const { world, deed } = step;
  for (const pair of deed.joins ?? []) world.ledger.join(...pair, step.id);
  if (deed.shares) world.ledger.shared.push(deed.shares);
  noteSeen(step);
  noteDeletions(step);
  noteMakings(step);
  noteReturns(step);
}
