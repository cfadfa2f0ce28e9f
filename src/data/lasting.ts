// Whether the browser has promised not to clear Parlour's storage. Safari promises that only to a
// Home Screen app, and over plain HTTP there is no `navigator.storage` to ask.

let asking: Promise<unknown> | undefined;

function storageManager(): StorageManager | undefined {
  return (globalThis.navigator as Partial<Navigator> | undefined)?.storage;
}

/** Some browsers put the question to the player, so it is asked once a visit, when there is something to keep. */
export function askForLastingStorage(): void {
  asking ??= storageManager()
    ?.persist?.()
    .catch(() => undefined);
}

/** If the browser has just been asked, this waits for its answer. */
export async function storageLasts(): Promise<boolean> {
  await asking;
  return (
    (await storageManager()
      ?.persisted?.()
      .catch(() => false)) ?? false
  );
}
