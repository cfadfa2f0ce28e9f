// Makes sure that the browsers and brokers of the long tests are here, or fails: the tests are
// never skipped. As root, it installs Debian's packages.
import { spawnSync } from 'node:child_process';
import { findFirefox, onPath } from './browser.ts';

function missingPackages(): string {
  const programsByPackage = {
    'firefox-esr': findFirefox(),
    'webkit2gtk-driver': onPath('WebKitWebDriver'),
    xvfb: onPath('xvfb-run'),
    xauth: onPath('xauth'),
    mosquitto: onPath('mosquitto'),
    'nats-server': onPath('nats-server'),
    'nginx-light': onPath('nginx'),
    openssl: onPath('openssl'),
  };
  return Object.entries(programsByPackage)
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
