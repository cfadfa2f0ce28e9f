export const MEGABYTE = 1024 * 1024;

/** The most characters in the title of a list or a set. */
export const LONGEST_TITLE = 80;

/** Limits on what comes in. The app never writes a file or a link that passes them. */
export const LIMITS = {
  saveBytes: 5 * MEGABYTE,
  saveMoves: 200_000,
  linkBytes: MEGABYTE,
  wordListBytes: 20 * MEGABYTE,
  wordListEntries: 200_000,
  photoBytes: 40 * MEGABYTE,
  setPhotos: 100,
  recordingSeconds: 30,
  deckBytes: 100 * MEGABYTE,
  backupBytes: 1024 * MEGABYTE,
} as const;
