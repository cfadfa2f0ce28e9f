// The levels that a player makes, and which of them the editor has open.
import { useSignalEffect } from '@preact/signals';
import * as v from 'valibot';
import { newId } from '../../../platform/chance.ts';
import { currentPlayerId } from '../../../data/define-record.ts';
import { deviceId, now } from '../../../data/clock.ts';
import { playerSettings } from '../../../data/settings.ts';
import { outline } from '../../../data/stored-record.ts';
import { useRecords } from '../../../ui/loading.tsx';
import { say } from '../../../ui/overlays/say.ts';
import { makePuzzle, positionOf, type Puzzle } from '../layout.ts';
import { ownLevels, type OwnLevel } from '../records.ts';
import type { Props } from './starting.ts';
import { t } from './words.ts';

const FIRST_BOARD = { layout: '.AA./.AA./..../..../....' };

/** In formats 1 and 2 this named each player's first level, whose id now starts with it. */
const DRAFT = 'draft';

export const editing = playerSettings(
  'klotski',
  v.object({ openLevel: v.optional(v.string(), DRAFT) }),
);

/** With none to open, a new one. It never takes the id of one that is deleted, or still on its way. */
export async function levelToEdit(player: string, id: string): Promise<OwnLevel> {
  const stored = await ownLevels.stored(player);
  const isWanted = (level: OwnLevel): boolean =>
    id === DRAFT ? level.id.startsWith(DRAFT) : level.id === id;
  // Two tabs begin the same level, and two devices never do.
  const own = `${DRAFT}-${deviceId()}`;
  const isFree = stored.every(({ key }) => key[2] !== own);
  return ownLevels.valuesOf(stored).find(isWanted) ?? { ...newLevel(), ...(isFree && { id: own }) };
}

export function newLevel(puzzle: Puzzle = FIRST_BOARD): OwnLevel {
  return { player: currentPlayerId.peek(), id: newId(), name: '', madeAt: now(), puzzle };
}

export function nameOf({ name }: OwnLevel): string {
  return name.trim() || t('edit.unnamed');
}

/** The newest first, or `undefined` until they have been read. */
export function useOwnLevels(): OwnLevel[] | undefined {
  const player = currentPlayerId.value;
  const levels = useRecords([ownLevels], () => ownLevels.all(player), [player]);
  return levels?.toSorted((one, other) => other.madeAt - one.madeAt);
}

/** Gives a level as it is stored after each change, which may have been made in another tab. */
export function useStoredLevel({ player, id }: OwnLevel, follow: (level: OwnLevel) => void): void {
  useSignalEffect(() => {
    void ownLevels.revision.value;
    void ownLevels.get(player, id).then((stored) => stored && follow(stored));
  });
}

export function openLevel(host: Props['host'], level: OwnLevel): void {
  // Opening is no edit, or it would undo what another device has done to the level meanwhile.
  ownLevels.update([level.player, level.id], (stored) => (stored ? undefined : level));
  editing.update({ openLevel: level.id });
  if (host.page !== 'editor') host.go('editor');
}

/** A copy that has been worked on since is the player's own, so it goes to Recently deleted. */
async function dropCopy(copy: OwnLevel): Promise<void> {
  const isUntouched = outline(await ownLevels.get(copy.player, copy.id)) === outline(copy);
  ownLevels[isUntouched ? 'discard' : 'delete'](copy.player, copy.id);
}

/** Puts a board that is about to be replaced in Recently deleted, as a level of its own. */
export function binBoard(name: string, puzzle: Puzzle): void {
  const level = { ...newLevel(puzzle), name };
  ownLevels.put(level);
  ownLevels.delete(level.player, level.id);
}

/** Opens a position as a new level, so that the one in the editor is kept. */
export function editPosition(host: Props['host'], puzzle: Puzzle): void {
  const [before, level] = [editing.value, newLevel(makePuzzle(positionOf(puzzle)))];
  openLevel(host, level);
  say(t('edit.copied'), {
    label: t('undo'),
    run() {
      editing.update(before);
      void dropCopy(level);
    },
  });
}
