// The service worker, which starts the site with no network.
//
// All of a version's code is in a folder named for its contents, and its page names only that folder. A version is
// used only once all of it has come, and a page that is open goes on finding its own. So old and new are never mixed.
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const PREFIX = `sandtable ${scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";

/** The browser's own cache spares a second fetch of what the page has just had, unless that is not what is wanted. */
async function fetchChecked(name: string, integrity: string): Promise<Response> {
  return fetch(name, { integrity, cache: "force-cache" }).catch(() => fetch(name, { integrity, cache: "reload" }));
}

/** Some hosts add to a page, so it has no digest. One that comes by a redirect could not be shown as it is. */
async function fetchPage(): Promise<Response> {
  const text = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!text.includes(VERSION)) throw new Error("The host has the page of another version.");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(FILES).map(async ([name, digest]) => cache.put(name, await fetchChecked(name, digest))),
  );
  await cache.put(PAGE, await fetchPage());
}

/** Once no other page could be using them. */
async function forgetOldVersions(newcomer: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window" });
  if (pages.some(({ id }) => id !== newcomer) || self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

async function answer(request: Request, path: string): Promise<Response> {
  const own = await caches.match(path || PAGE, { cacheName: CACHE });
  return own ?? (await caches.match(path)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  const { source } = event;
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  else if (event.data === VERSION && source instanceof Client) event.waitUntil(forgetOldVersions(source.id));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(answer(request, request.url.slice(scope.length).replace(/[?#].*/, "")));
});

export {};
