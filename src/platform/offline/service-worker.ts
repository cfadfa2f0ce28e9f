// A new version waits until every tab of the old one has closed, so it never disturbs a game.
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';

interface WorkerEvent {
  readonly data: unknown;
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly __WB_MANIFEST: readonly { url: string; revision: string | null }[];
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const files = self.__WB_MANIFEST;

/** Holds what only some players use, from when they first use it. */
const EXTRAS = `parlour-extras-${scope}`;

const CREDITS_WAIT_MILLIS = 2000;

/** What an extra file belongs to in every version: a language, a picture, a reader of files or codes. */
function extraIn(url: string): string | undefined {
  const match =
    /messages\/\w+\/(?!en\/)([\w-]+)\/\w+\.json$/.exec(url) ??
    /(pictures\/high\/[^?]+)/.exec(url) ??
    /\/(Scanner|zxing_reader)-[^/]*$/.exec(url) ??
    /\/(jschardet|docx)[.-][^/]*js$/.exec(url);
  return match?.[1];
}

/** Each extra file's key in the cache, by its address. The key changes whenever the content does. */
const extraKeys = new Map(
  files
    .filter(({ url }) => extraIn(url))
    .map(({ url, revision }) => [scope + url, scope + url + (revision ? `?${revision}` : '')]),
);

async function fetchExtra(key: string): Promise<Response> {
  const cache = await caches.open(EXTRAS);
  const kept = await cache.match(key, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(key);
  if (response.ok) await cache.put(key, response.clone()).catch(() => undefined);
  return response;
}

async function keepExtra(extra: unknown): Promise<void> {
  await Promise.all(
    [...extraKeys.values()].filter((key) => extraIn(key) === extra).map(fetchExtra),
  );
}

async function keptKeys(): Promise<string[]> {
  return (await (await caches.open(EXTRAS)).keys()).map(({ url }) => url);
}

/** Fetches the new version of each extra file that was cached, so that it still works offline. */
async function renewExtras(): Promise<void> {
  await Promise.all([...new Set((await keptKeys()).map(extraIn))].map(keepExtra));
}

async function dropOldExtras(): Promise<void> {
  const cache = await caches.open(EXTRAS);
  const current = new Set(extraKeys.values());
  const old = (await keptKeys()).filter((key) => !current.has(key));
  await Promise.all(old.map((key) => cache.delete(key)));
}

/** A team may edit its credits without a new build, so the site's copy comes before the kept one. */
async function latestCredits(url: string): Promise<Response> {
  const signal = AbortSignal.timeout(CREDITS_WAIT_MILLIS);
  const fresh = await fetch(url, { cache: 'no-cache', signal }).catch(() => undefined);
  return fresh?.ok ? fresh : ((await matchPrecache(url)) ?? Response.error());
}

// The first listener to answer wins, so this one stands before the precache's.
self.addEventListener('fetch', (event) => {
  const { url } = event.request;
  if (url === `${scope}credits.json`) event.respondWith(latestCredits(url));
});

precacheAndRoute(
  files.filter(({ url }) => !extraIn(url)),
  { ignoreURLParametersMatching: [/.*/] },
);

self.addEventListener('install', (event) => event.waitUntil(renewExtras()));
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldExtras()]));
});
self.addEventListener('message', (event) => event.waitUntil(keepExtra(event.data)));
self.addEventListener('fetch', (event) => {
  const key = extraKeys.get(event.request.url);
  if (key) event.respondWith(fetchExtra(key));
});
