// `npm run bench` runs every benchmark; `npm run bench -- NAME [ARGUMENTS]` runs one.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const [chosen, ...rest] = process.argv.slice(2);
const names = readdirSync('bench').flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);

if (chosen !== undefined && !names.includes(chosen)) {
  console.error(`There is no benchmark “${chosen}”. Choose from: ${names.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`);
for (const name of chosen === undefined ? names : [chosen]) {
  console.log(`\n== ${name} ==`);
  const script = ['--import', 'tsx', '--expose-gc', `bench/${name}.bench.ts`, ...rest];
  if (spawnSync(process.execPath, script, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
