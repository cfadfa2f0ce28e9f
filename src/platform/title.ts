// The tab's title and the installed app's badge, which call a player back with no push service.

let page: string | undefined;
let call = '';
let badge: number | undefined;

function write(): void {
  document.title = [call, page, 'Parlour'].filter(Boolean).join(' · ');
}

/** The home page has none. */
export function showTitle(title?: string): void {
  page = title;
  write();
}

/** Says that this many things wait for the player. */
export function showCall(count: number, text: string): void {
  call = count > 0 ? `(${count}) ${text}` : '';
  write();
  if (count === badge) return;
  badge = count;
  // Only an installed app has a badge, and only some browsers can set it.
  (navigator as Partial<Navigator>).setAppBadge?.(count).catch(() => undefined);
}
