import '../../ui/base.css';
import { render } from 'preact';
import { setLanguage } from '../../platform/messages.ts';
import { path } from '../../platform/navigation.ts';
import { keepForOffline } from '../../platform/offline/register.ts';
import { UNSAVED_KEY } from '../../data/database.ts';
import { needsUpgrade } from '../../data/live-records.ts';
import { loadPlayers } from '../../data/players.ts';
import { flush } from '../../data/writes.ts';
import { App } from './App.tsx';
import { followPreferences, preferredLanguage } from './appearance.ts';
import { gameCalled } from '../../play/games.ts';
import { followInputs } from './inputs.ts';
import { openPastedLinks } from '../links/pasted.ts';
import { isRoute } from './routes.tsx';

/** Asks for a game's code at once, not after its page's. A failure is the page's to report. */
function fetchGameAt(address: string): void {
  gameCalled(address.split('/')[0] ?? '')
    ?.load()
    .catch(() => undefined);
}

function holdsUnsavedPlay(): boolean {
  try {
    return sessionStorage.getItem(UNSAVED_KEY) !== null;
  } catch {
    return false;
  }
}

/** Brings in an older version's records, and play that was kept through a reload. */
async function openStorage(): Promise<void> {
  const load = (): Promise<typeof import('../backup/all-records.ts') | undefined> =>
    // If its code cannot be fetched, both wait for the next load.
    import('../backup/all-records.ts').catch(() => undefined);
  if (await needsUpgrade()) {
    // Many photos take a while, so after three seconds the page opens meanwhile.
    const waited = new Promise((done) => setTimeout(done, 3000));
    await Promise.race([(await load())?.upgradeDatabase(), waited]);
  }
  await loadPlayers();
  if (holdsUnsavedPlay()) await (await load())?.resumeUnsavedPlay();
}

async function start(app: HTMLElement): Promise<void> {
  path.subscribe(fetchGameAt);
  // Browser tests wait on this before they reload.
  Object.assign(window, { parlourSaved: flush });
  await openStorage();
  followPreferences();
  followInputs();
  openPastedLinks(isRoute);
  await setLanguage(preferredLanguage.value);
  render(<App />, app);
  // Filling the offline cache waits until the page has what it needs.
  setTimeout(() => void keepForOffline(), 1000);
}

// In a browser that is too old, start-check.js has already put its notice there.
const app = document.getElementById('app');
if (app && !app.firstChild) void start(app);
