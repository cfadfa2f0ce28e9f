// Makes sure that the browser tests have a browser, or fails: they are never skipped.
import { spawnSync } from 'node:child_process';
import { findBrowser, onPath } from './browser.ts';

function attempt(announcement: string, command: string): void {
  if (findBrowser()) return;
  console.log(`No browser was found for the tests. ${announcement}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

const setting = process.env.PARLOUR_BROWSER;
if (!setting) {
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    const install = 'apt-get install -y -qq --no-install-recommends chromium';
    const either = `${install} chromium-headless-shell || ${install}`;
    attempt('Installing Debian’s chromium.', `apt-get update -qq && (${either})`);
  }
  attempt('Downloading Playwright’s Chromium.', 'playwright install chromium');
}

if (!findBrowser()) {
  console.error(
    setting
      ? `PARLOUR_BROWSER names ${setting}, which is not there.`
      : 'No browser could be had. Install Chromium or Chrome, or set PARLOUR_BROWSER to its path.',
  );
  process.exitCode = 1;
}
