import { InvalidArgumentError } from 'commander';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constants } from 'node:zlib';

/** The built site lies beside the built command, in `dist/`. */
export const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

const PAGE = 'index.html';
const WORKER = 'service-worker.js';

/** Where sirv's table gives no type, or no character set. */
const TYPES: Readonly<Record<string, string | undefined>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.bin': 'application/octet-stream',
  '.pack': 'application/octet-stream',
};

export function readSiteFile(path: string): Promise<Uint8Array> {
  return readFile(join(SITE, path));
}

/** Checks the value of `--relay`. */
export function relayAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^wss?:$/.test(url.protocol) || url.href.includes('#')) {
    throw new InvalidArgumentError('Give a WebSocket address, starting with ws:// or wss://.');
  }
  if (url.username || url.password) {
    throw new InvalidArgumentError(
      'Leave out the name and password: every visitor would see them.',
    );
  }
  if (!/^[\w.-]+$/.test(url.hostname)) {
    throw new InvalidArgumentError('A content policy needs a host name or an IPv4 address.');
  }
  return url.href;
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/**
 * The two files that depend on the relay, whose address may be relative. The page names it and
 * allows its origin. The service worker lists the page's revision, so that browsers update theirs.
 */
export async function withRelay(relay: string | undefined): Promise<Record<string, string>> {
  let page = await readFile(join(SITE, PAGE), 'utf8');
  let worker = await readFile(join(SITE, WORKER), 'utf8');
  if (relay !== undefined) {
    const tag = `<meta name="parlour-relay" content="${relay.replaceAll('&', '&amp;')}" />`;
    const origin = URL.canParse(relay) ? ` ${new URL(relay).origin}` : '';
    page = page
      .replace("connect-src 'self'", (sources) => sources + origin)
      .replace('<title>', (title) => `${tag}\n    ${title}`);
    worker = worker.replace(/[\da-f]+(?=","url":"index\.html")/, digest(page));
  }
  return { [PAGE]: page, [WORKER]: worker };
}

/** Serves the built site, compressed. */
export async function siteFiles(relay: string | undefined): Promise<RequestListener> {
  const { default: sirv } = await import('sirv');
  const { default: compression } = await import('compression');
  const page = (await withRelay(relay))[PAGE] ?? '';
  const [, policy = ''] = /"Content-Security-Policy" content="([^"]+)"/.exec(page) ?? [];

  function setHeaders(response: ServerResponse, path: string): void {
    const type = TYPES[extname(path)];
    const namedByContent = /^\/(assets|messages|models)\//.test(path);
    const caching = namedByContent ? 'max-age=31536000, immutable' : 'no-cache';
    if (type) response.setHeader('Content-Type', type);
    response.setHeader('Cache-Control', caching);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The page carries the policy itself, but a worker takes it only from its own script's header.
    if (/\.(html|js)$/.test(path)) response.setHeader('Content-Security-Policy', policy);
  }

  // `dev` looks for each file when it is asked for, so a rebuild does not crash a running server.
  const files = sirv(SITE, { dev: true, etag: true, extensions: [], setHeaders });
  const compress = compression({
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } },
  }) as unknown as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = request.url?.split('?')[0]?.slice(1) || PAGE;
    if (name !== PAGE && name !== WORKER) return files(request, response);
    const text = (await withRelay(relay))[name] ?? '';
    const tag = `W/"${digest(text)}"`;
    setHeaders(response.setHeader('ETag', tag), `/${name}`);
    if (request.headers['if-none-match'] === tag) response.writeHead(304).end();
    else response.end(text);
  }

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    // Nothing here is fetched in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    compress(request, response, () => {
      answer(request, response).catch(() => response.destroy());
    });
  };
}
