import { InvalidArgumentError, type Command } from 'commander';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { wholeNumberUpTo } from './input.ts';
import { BadInput, cannot } from './refusal.ts';
import { siteServer } from './site-server.ts';
import { SITE } from './site.ts';

/** Fixed, because a browser's saved games belong to the address. */
const DEFAULT_PORT = 7275;

interface Serving {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

async function listen({ port, host }: Serving): Promise<number> {
  const files = await siteServer(SITE).catch((error: unknown) => {
    throw cannot(`read the site in ${SITE}`, error);
  });
  const server = createServer(files).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
      throw cannot(`serve on ${host}, port ${port}`, error);
    throw new BadInput(
      `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
    );
  }
  return (server.address() as AddressInfo).port;
}

/** The names that reach the server: first for this machine, then for others on its network. */
function hostNames(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const others = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['127.0.0.1', ...others.map(({ address }) => address)];
}

async function serve(serving: Serving): Promise<void> {
  const port = await listen(serving);
  const [here = '', ...others] = hostNames(serving.host).map((name) => `http://${name}:${port}/`);
  console.log(`Parlour is at ${here}`);
  for (const address of others) console.log(`Other devices on this network: ${address}`);
  console.log('Press Ctrl-C to stop.');
  if (!serving.open) return;
  const { default: open } = await import('open');
  // With no browser to open, the printed address is enough.
  const browser = await open(here).catch(() => undefined);
  browser?.on('error', () => undefined);
}

/** To the system an empty host means every address, which nobody should get by a slip. */
function namedHost(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give an address, such as 0.0.0.0.');
  return text.trim().replace(/^\[(.*)\]$/, '$1');
}

/** Makes serving what `parlour` does when it is given no command. */
export function addServing(program: Command): void {
  program
    .option(
      '--port <n>',
      'the port to serve on; 0 takes any free one',
      wholeNumberUpTo(65535),
      DEFAULT_PORT,
    )
    .option(
      '--host <address>',
      'the address to serve on; 0.0.0.0 lets other devices in',
      namedHost,
      '127.0.0.1',
    )
    .option('--no-open', 'do not open a browser')
    .allowExcessArguments()
    .action(async (serving: Serving) => {
      const [stray] = program.args;
      if (stray !== undefined)
        throw new BadInput(`There is no command “${stray}”. See parlour --help.`);
      await serve(serving);
    });
}
