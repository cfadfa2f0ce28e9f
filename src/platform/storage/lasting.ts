let asked = false;

/**
 * Asks the browser not to clear Parlour's storage when the device runs short. Some browsers put
 * the question to the player, so it is asked once a visit, when there is something worth keeping.
 */
export function askForLastingStorage(): void {
  if (asked) return;
  asked = true;
  // There is no `storage` over plain HTTP.
  const { storage } = (globalThis.navigator as Partial<Navigator> | undefined) ?? {};
  void storage?.persist?.().catch(() => undefined);
}
