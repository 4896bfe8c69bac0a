// Keeps the site, so that it works offline: most of it at once, and the rest when it is first used.
// A new version takes over when the user asks for it, or when the old one's tabs have closed.
/* global SITE */
const PREFIX = `ninefold ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fetchAndKeep(request) {
  const response = await fetch(request);
  const isWanted = SITE.keptOnUse.some((file) => new URL(file, location).href === request.url);
  // Many hosts answer a missing file with a page.
  const isFile = response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
  if (isWanted && isFile) {
    const copy = response.clone();
    // With full storage the file still works online.
    await caches
      .open(CACHE)
      .then((cache) => cache.put(request, copy))
      .catch(console.warn);
  }
  return response;
}

async function answer(request) {
  const url = new URL(request.url);
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // A host may have redirected index.html, and browsers refuse such a response for a page.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetchAndKeep(request));
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
