import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import type { IncomingMessage, OutgoingHttpHeaders, RequestListener } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const TYPES: Readonly<Record<string, string | undefined>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** In order of preference. Browsers offer Brotli only on loopback and over HTTPS. */
const PACKERS = {
  br: (bytes: Buffer): Buffer =>
    brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer): Buffer => gzipSync(bytes, { level: 9 }),
};

type Encoding = keyof typeof PACKERS;

interface SiteFile {
  readonly bytes: Buffer;
  readonly headers: OutgoingHttpHeaders & { readonly ETag: string };
  /** Filled as each is first asked for. Absent where the format is packed already. */
  readonly packed?: Partial<Record<Encoding, Buffer>>;
}

function describe(path: string, bytes: Buffer, policy: string): SiteFile {
  const extension = extname(path);
  const namedByContent = /^\/(assets|messages|models)\//.test(path);
  const headers = {
    'Content-Type': TYPES[extension] ?? 'application/octet-stream',
    'Cache-Control': namedByContent ? 'max-age=31536000, immutable' : 'no-cache',
    ETag: `W/"${createHash('sha256').update(bytes).digest('base64url').slice(0, 16)}"`,
    Vary: 'Accept-Encoding',
    'X-Content-Type-Options': 'nosniff',
    // The page carries the policy itself, but a worker takes it only from its own script's header.
    ...(/^\.(html|js)$/.test(extension) && { 'Content-Security-Policy': policy }),
  };
  return { bytes, headers, ...(!/^\.(png|webp|woff2|pack)$/.test(extension) && { packed: {} }) };
}

async function readSite(folder: string): Promise<Map<string, SiteFile>> {
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const [, policy = ''] = /"Content-Security-Policy" content="([^"]+)"/.exec(page) ?? [];
  const files = new Map<string, SiteFile>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, '/')}`;
    // Nothing is served yet, and waiting in turn for hundreds of small files is far slower.
    files.set(path, describe(path, readFileSync(file), policy));
  }
  return files;
}

function pathOf({ url = '' }: IncomingMessage): string {
  try {
    const path = decodeURIComponent(url.split('?')[0] ?? '');
    return path === '/' ? '/index.html' : path;
  } catch {
    return '';
  }
}

function encodingFor({ headers }: IncomingMessage): Encoding | undefined {
  const accepted = String(headers['accept-encoding'])
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(';')[0]?.trim());
  return (Object.keys(PACKERS) as Encoding[]).find((name) => accepted.includes(name));
}

/**
 * Serves a copy of the site that it holds in memory. No request reaches the disk, so nothing else
 * can be served, and a rebuild under a running server does not break its open tabs.
 */
export async function siteServer(folder: string): Promise<RequestListener> {
  const files = await readSite(folder);
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const file = files.get(pathOf(request));
    if (!file)
      return void response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    const { bytes, headers, packed } = file;
    if (request.headers['if-none-match']?.includes(headers.ETag)) {
      return void response.writeHead(304, headers).end();
    }
    const encoding = packed && encodingFor(request);
    const body = encoding ? (packed[encoding] ??= PACKERS[encoding](bytes)) : bytes;
    if (encoding) response.setHeader('Content-Encoding', encoding);
    response.writeHead(200, { ...headers, 'Content-Length': body.length }).end(body);
  };
}
