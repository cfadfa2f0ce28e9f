import { spawnSync } from 'node:child_process';

/** Runs the built command. */
export function parlour(args: string[], input: string | Buffer = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli/parlour.js', ...args], {
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
