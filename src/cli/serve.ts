import { InvalidArgumentError, type Command } from 'commander';
import envPaths from 'env-paths';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { wholeNumberUpTo } from './input.ts';
import { BadInput, cannot } from './refusal.ts';
import { relayAddress, SITE, siteFiles } from './site.ts';

/** Fixed, because a browser's saved games belong to the address. */
const DEFAULT_PORT = 7275;

interface Serving {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  /** Another relay's address, false for none, or `undefined` for the built-in one. */
  readonly relay?: string | false;
  readonly relayData?: string;
}

async function listen({ port, host, relay = 'relay' }: Serving): Promise<Server> {
  const files = await siteFiles(relay || undefined).catch((error: unknown) => {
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
  return server;
}

/** Devices keep their own copies, so with no folder to write to the relay runs from memory. */
async function addRelay(server: Server, folder: string): Promise<void> {
  const { createRelay } = await import('./relay/relay.ts');
  const { openDatabase } = await import('./relay/store.ts');
  const relay = await openDatabase(folder)
    .then(createRelay)
    .catch(async (error: Error) => {
      const { message } = cannot(`keep the relay’s messages in ${folder}`, error.cause ?? error);
      console.error(`parlour: ${message} They are kept in memory. See --relay-data.`);
      return createRelay(await openDatabase());
    });
  server.on('upgrade', relay.upgrade);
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
  const { relay, relayData } = serving;
  if (relay !== undefined && relayData !== undefined)
    throw new BadInput('--relay-data is for the built-in relay, not --relay or --no-relay.');
  const server = await listen(serving);
  if (relay === undefined)
    await addRelay(server, relayData ?? join(envPaths('parlour', { suffix: '' }).data, 'relay'));
  const { port } = server.address() as AddressInfo;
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

/** An empty host would listen on every address, which must not happen by mistake. */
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
    .option('--relay <url>', 'use this MQTT broker for rooms, not the built-in relay', relayAddress)
    .option('--no-relay', 'serve no relay, and so no rooms')
    .option('--relay-data <dir>', 'where the relay keeps its messages (default: your data folder)')
    .allowExcessArguments()
    .action(async (serving: Serving) => {
      const [stray] = program.args;
      if (stray !== undefined)
        throw new BadInput(`There is no command “${stray}”. See parlour --help.`);
      await serve(serving);
    });
}
