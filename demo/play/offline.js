// The service worker. The build puts BUILD, a query that differs for each build, and FILES before this text.
/* global BUILD, FILES */

/** A network that takes longer than this to answer counts as none. */
const PATIENCE = 8000;
const { scope } = self.registration;
const CACHE = scope + BUILD;

async function keepCopy() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(`${scope}?`) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage(BUILD);
}

/** The page comes from the network whenever there is one, past the browser's own cache too. */
async function page({ url }) {
  const options = { cache: 'no-cache', redirect: 'manual', signal: AbortSignal.timeout(PATIENCE) };
  const answer = await fetch(url, options).catch(() => Response.error());
  const failed = answer.type === 'error' || answer.status >= 500;
  return (failed && (await caches.match(scope, { cacheName: CACHE }))) || answer;
}

/** A page names its files with its build, so a copy is never stale, and two builds never mix. */
const file = async (request) => (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);

self.addEventListener('install', (event) => event.waitUntil(keepCopy()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(page(request));
  else if (request.url.endsWith(BUILD)) event.respondWith(file(request));
});
