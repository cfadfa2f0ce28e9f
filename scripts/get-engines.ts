// Makes sure that Firefox and WebKit are here for their tests, or fails: they are never skipped.
import { spawnSync } from 'node:child_process';
import { findFirefox, onPath } from './browser.ts';

function missingPackages(): string {
  const programs = {
    'firefox-esr': findFirefox(),
    'webkit2gtk-driver': onPath('WebKitWebDriver'),
    xvfb: onPath('xvfb-run'),
    xauth: onPath('xauth'),
  };
  return Object.entries(programs)
    .flatMap(([name, path]) => (path ? [] : name))
    .join(' ');
}

if (missingPackages() && process.getuid?.() === 0 && onPath('apt-get')) {
  console.log(`Installing these packages for the tests: ${missingPackages()}.`);
  const install = `apt-get install -y -qq --no-install-recommends ${missingPackages()}`;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(`apt-get update -qq && ${install}`, { shell: true, stdio: 'inherit', env });
}

if (missingPackages()) {
  console.error(`These tests need Linux, and these Debian packages: ${missingPackages()}.`);
  process.exitCode = 1;
}
