// Installs the dependencies if they are missing or out of date. It runs before anything is
// installed, which is why it alone is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing Parlour’s build tools…');
  const command = 'npm ci --include=dev --ignore-scripts --loglevel=error';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
