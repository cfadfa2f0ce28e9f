import { spawn } from 'node:child_process';

export interface Served {
  readonly url: string;
  stop(): void;
}

/** Runs the built `parlour` command on a free port, for tests and benchmarks. */
export function serveBuild(command = 'dist/cli/parlour.js'): Promise<Served> {
  const server = spawn(process.execPath, [command, '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const [url] = /http:\S+/.exec(String(text)) ?? [];
      if (url) resolve({ url, stop: () => void server.kill() });
    });
    server.on('exit', () => reject(new Error('parlour did not start. Run `npm run build` first.')));
  });
}
