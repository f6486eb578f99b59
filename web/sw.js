// The service worker: keeps whole releases of the site, one cache each.
// The build puts `const RELEASE = …` before this text (see release.d.ts).

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope);
const PAGE = "index.html";
/** A link whose "#" a messenger has encoded. Other unknown paths may be another site's. */
const ENCODED_LINK = /^(index\.html)?%(25)*23/;
// Other sites share the origin's caches, and so may other copies of this one.
const OUR_PREFIX = `bohnenspiel ${ROOT.pathname} `;
const OWN_CACHE = OUR_PREFIX + RELEASE.id;

/** The tabs that are known to show this release. */
const ownPages = new Set();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length) || PAGE;
  if (path === PAGE) event.respondWith(answerPage(event));
  else if (event.request.mode !== "navigate") event.respondWith(answerFile(path, event.request));
  else if (path in RELEASE.files) event.respondWith(answerOtherPage(path, event.request));
  else if (ENCODED_LINK.test(path)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(RELEASE.notFoundPage, { headers }));
  }
});

/**
 * Fails unless every file arrives intact, and then the release before stays in charge. Taking
 * over at once disturbs no open tab, since its files stay until it is closed.
 */
async function install() {
  const cache = await caches.open(OWN_CACHE);
  const stored = await Promise.allSettled(
    Object.keys(RELEASE.files).map(async (path) => {
      const known = await findCached(path);
      const response = known && (await isIntact(path, known)) ? known : await fetchIntact(path);
      await cache.put(new URL(path, ROOT), response);
    }),
  );
  // What did arrive is kept for the next try.
  for (const result of stored) if (result.status === "rejected") throw result.reason;
  await worker.skipWaiting();
}

/** @param {string} path */
async function fetchIntact(path) {
  // The browser's own cache has most files of a first visit, but may hold an old or bad copy.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(new URL(path === PAGE ? "." : path, ROOT), { cache });
    if (await isIntact(path, response)) return response;
  }
  throw new Error(`${path} does not belong to release ${RELEASE.id}`);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function isIntact(path, response) {
  if (!response.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === RELEASE.files[path];
}

/** @param {FetchEvent} event */
async function answerPage(event) {
  if (RELEASE.networkFirst) {
    const fresh = await fetch(event.request).catch(() => undefined);
    if (fresh?.ok) ownPages.add(event.resultingClientId);
    if (fresh) return fresh;
  }
  const page = await caches.match(new URL(PAGE, ROOT), { cacheName: OWN_CACHE, ignoreVary: true });
  if (!page) return fetchAndMend(PAGE, event.request);
  ownPages.add(event.resultingClientId);
  return page;
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function answerFile(path, request) {
  const cached = await findCached(path);
  if (!cached) return fetchAndMend(path, request);
  // The page asks for a reload when it has found a copy damaged.
  const preferNetwork = RELEASE.networkFirst || request.cache === "reload";
  return preferNetwork ? fetchAndMend(path, request).catch(() => cached) : cached;
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function answerOtherPage(path, request) {
  const page = await answerFile(path, request);
  // Some hosts redirect to the name without ".html", and a browser shows no copy that came so.
  return page.redirected ? new Response(page.body, page) : page;
}

/**
 * Fetches a file, and puts it back into this release if it is one of its own.
 * @param {string} path
 * @param {Request} request
 */
async function fetchAndMend(path, request) {
  const response = await fetch(request);
  if (path in RELEASE.files) {
    const copy = response.clone();
    const mend = async () => {
      if (!(await isIntact(path, copy))) return;
      await (await caches.open(OWN_CACHE)).put(new URL(path, ROOT), copy);
    };
    // The page need not wait for it, and plays on if storage is full.
    mend().catch(() => {});
  }
  return response;
}

/**
 * Looks in this release first, then in the others, which open tabs may still be showing.
 * @param {string} path
 */
async function findCached(path) {
  for (const cacheName of new Set([OWN_CACHE, ...(await ourCaches())])) {
    const response = await caches.match(new URL(path, ROOT), { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** Oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OUR_PREFIX));
}

/** Frees the older releases once no tab can need them. A newer one may be arriving, and stays. */
async function dropOlderReleases() {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (!pages.every((page) => ownPages.has(page.id))) return;
  const names = await ourCaches();
  const older = names.slice(0, Math.max(names.indexOf(OWN_CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}
