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

/** Holds what only some players use: their language, and the high-quality pictures. */
const EXTRAS = `parlour-extras-${scope}`;

const CREDITS_WAIT_MILLIS = 2000;

function translationIn(url: string): string | undefined {
  return /messages\/\w+\/(?!en\/)([\w-]+)\/[^/]+$/.exec(url)?.[1];
}

async function keepLanguage(language: unknown): Promise<void> {
  const cache = await caches.open(EXTRAS);
  const urls = files.map(({ url }) => url).filter((url) => translationIn(url) === language);
  await Promise.all(urls.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
}

async function keptTranslations(): Promise<string[]> {
  const requests = await (await caches.open(EXTRAS)).keys();
  return requests.map(({ url }) => url).filter(translationIn);
}

async function renewLanguages(): Promise<void> {
  const languages = new Set((await keptTranslations()).map(translationIn));
  await Promise.all([...languages].map(keepLanguage));
}

async function dropOldTranslations(): Promise<void> {
  const cache = await caches.open(EXTRAS);
  const current = new Set(files.map(({ url }) => scope + url));
  const old = (await keptTranslations()).filter((url) => !current.has(url));
  await Promise.all(old.map((url) => cache.delete(url)));
}

async function fromExtras(request: Request): Promise<Response> {
  const cache = await caches.open(EXTRAS);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone()).catch(() => undefined);
  return response;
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
  files.filter(({ url }) => !translationIn(url)),
  { ignoreURLParametersMatching: [/.*/] },
);

self.addEventListener('install', (event) => event.waitUntil(renewLanguages()));
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldTranslations()]));
});
self.addEventListener('message', (event) => event.waitUntil(keepLanguage(event.data)));
self.addEventListener('fetch', (event) => {
  const { url } = event.request;
  if (translationIn(url) ?? url.startsWith(`${scope}pictures/high/`)) {
    event.respondWith(fromExtras(event.request));
  }
});
