// The service worker. It keeps one release's empty page, script and font, and nothing about the visitor.
// A page always comes from the server if that answers, so a visit finds a new release at once.

/** @type {any} */
const worker = self;
const PATIENCE_MS = 4000;
const { scope } = worker.registration;
const CACHE = `take5 ${scope} ${RELEASE}`; // other apps may share this site's caches
const urls = FILES.map((name) => new URL(name, scope).href);

const fromCache = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

// A weak signal hangs rather than fails, and a proxy answers for a server that is down.
async function page(request) {
  const asked = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([asked.catch(() => undefined), late]);
  return response?.status < 500 ? response : ((await fromCache(scope)) ?? asked);
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`take5 ${scope} `) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([scope, ...urls])).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isOurPage = request.mode === "navigate" && PATHS.includes(request.url.slice(scope.length).split(/[?#]/)[0]);
  if (isOurPage) event.respondWith(page(request));
  else if (urls.includes(request.url)) event.respondWith(fromCache(request.url).then((file) => file ?? fetch(request)));
});
