import { language } from '../messages.ts';

/** Keeps the site, and the language in use, for offline play, where the browser allows it. */
export async function keepForOffline(): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  try {
    await navigator.serviceWorker.register('service-worker.js');
    const registration = await navigator.serviceWorker.ready;
    language.subscribe((locale) => registration.active?.postMessage(locale));
  } catch {
    // Private windows refuse service workers. The games still play, online.
  }
}
