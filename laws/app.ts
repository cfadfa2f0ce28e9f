// All that the actions use of the app. It is bundled once, and each tab runs a copy of its own.
export { signal } from '@preact/signals';
export { takeCopy, unpackSet } from '../src/content/sets/arrival.ts';
export * from '../src/content/sets/edits.ts';
export { fileOf, makeSetFile } from '../src/content/sets/file.ts';
export { listSets, visibleMedia } from '../src/content/sets/library.ts';
export { makeSetCode, parseSetCode } from '../src/content/sets/link.ts';
export { saving } from '../src/data/database.ts';
export { kindOf } from '../src/data/declarations.ts';
export { apply, changesSince } from '../src/data/feed.ts';
export { allOrNothing } from '../src/data/media.ts';
export * from '../src/data/players.ts';
export { SlotStore } from '../src/data/slot-store.ts';
export * from '../src/features/backup/all-records.ts';
export * from '../src/features/class/classes.ts';
export { assignments, classes, pupils } from '../src/features/class/records.ts';
export { takeIn } from '../src/features/class/take-in.ts';
export { makeHandInCode } from '../src/features/homework/hand-in.ts';
export { classIdOf, makeHomework } from '../src/features/homework/homework.ts';
export { optionsUnder } from '../src/features/homework/replay.ts';
export { solvedLevels } from '../src/features/journey/records.ts';
export { ownLevels } from '../src/games/klotski/records.ts';
export { keepAnswers, placeOf, readAnswers } from '../src/play/runs/set-run.ts';
export { LiveSession } from '../src/play/session/live-session.ts';
export { DEFINITIONS } from './games.ts';

export const loadOnline = (): Promise<typeof import('./relay/app.ts')> => import('./relay/app.ts');
