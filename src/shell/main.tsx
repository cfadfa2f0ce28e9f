import '../ui/base.css';
import { render } from 'preact';
import { setLanguage } from '../platform/messages.ts';
import { keepForOffline } from '../platform/offline/register.ts';
import { loadPlayers } from '../platform/storage/players.ts';
import { App } from './App.tsx';
import { followPreferences, preferredLanguage } from './appearance.ts';
import { followInputs } from './inputs.ts';

async function start(): Promise<void> {
  await loadPlayers();
  followPreferences();
  followInputs();
  await setLanguage(preferredLanguage.value);
  render(<App />, document.getElementById('app') ?? document.body);
  // Filling the offline cache waits until the page has what it needs.
  setTimeout(() => void keepForOffline(), 1000);
}

void start();
