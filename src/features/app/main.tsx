import '../../ui/base.css';
import { render } from 'preact';
import { runInBackground } from '../../platform/background.ts';
import { setLanguage } from '../../platform/messages.ts';
import { path } from '../../platform/navigation.ts';
import { keepForOffline } from '../../platform/offline/register.ts';
import { flush } from '../../data/writes.ts';
import { App } from './App.tsx';
import { followPreferences, preferredLanguage } from './appearance.ts';
import { BACKGROUND_WORK } from '../features.ts';
import { gameCalled } from '../../play/games.ts';
import { followInputs } from './inputs.ts';
import { openPastedLinks } from '../links/pasted.ts';
import { isRoute } from './routes.tsx';
import { openStorage } from './storage.ts';

/** Asks for a game's code at once, not after its page's. A failure is the page's to report. */
function fetchGameAt(address: string): void {
  gameCalled(address.split('/')[0] ?? '')
    ?.load()
    .catch(() => undefined);
}

async function start(app: HTMLElement): Promise<void> {
  path.subscribe(fetchGameAt);
  // Browser tests wait on this before they reload.
  Object.assign(window, { parlourSaved: flush });
  await openStorage();
  await setLanguage(preferredLanguage.value);
  followPreferences();
  followInputs();
  openPastedLinks(isRoute);
  render(<App />, app);
  runInBackground(BACKGROUND_WORK);
  // Filling the offline cache waits until the page has what it needs.
  setTimeout(() => void keepForOffline(), 1000);
}

// In a browser that is too old, start-check.js has already put its notice there.
const app = document.getElementById('app');
if (app && !app.firstChild) void start(app);
