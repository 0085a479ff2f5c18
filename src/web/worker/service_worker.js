// Keeps one whole version of the site, and serves it with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// packaging/web/seal fills these in, so this file changes whenever any other does.
const version = "";
/** @type {Record<string, string>} */
const hashes = {};

// All the folders of an origin share their caches, so each name says whose it is.
const folder = new URL(worker.registration.scope).pathname;
const prefix = `serpiente ${folder} `;
const cacheName = prefix + version;

/** The pages that this worker has opened. @type {Set<string>} */
const opened = new Set();

/** The last version, for a page that was loading as this one took over. @type {Cache | undefined} */
let previous;

/**
 * Takes a file from the browser's HTTP cache if that has the right one, and else from the server.
 * It fails if the server's is not the right one either.
 * @param {string} name
 */
async function download(name) {
  const integrity = hashes[name];
  const response = await fetch(name, { integrity, cache: "force-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  // A copy forgets any redirection, which a browser would refuse for a page.
  return new Response(response.body, response);
}

/** Stores nothing until it has every file. */
async function store() {
  const names = Object.keys(hashes);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(names.map((name, i) => cache.put(name, responses[i])));
}

/** A cache that has been deleted can still be read by whoever has it open. */
async function dropOtherVersions() {
  const others = (await caches.keys()).filter((one) => one.startsWith(prefix) && one !== cacheName);
  if (others.length > 0) previous = await caches.open(others[others.length - 1]);
  await Promise.all(others.map((one) => caches.delete(one)));
}

/** @param {FetchEvent} event @param {string} name */
async function answer(event, name) {
  const opens = event.request.mode === "navigate";
  if (opens) opened.add(event.resultingClientId);
  const cached = () => caches.match(name, { cacheName, ignoreVary: true });
  // Another site of this origin may have cleared every cache. The page must wait to learn whether
  // this version can be stored again, or its files could come from two versions.
  if (opens && !(await cached())) await store().catch(() => {});
  const stored = await (previous && !opens && !opened.has(event.clientId)
    ? previous.match(name, { ignoreVary: true })
    : cached());
  return stored ?? fetch(event.request);
}

// A game that is running has all its files already, so a new version need not wait for it to end.
worker.addEventListener("install", (event) =>
  event.waitUntil(store().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || !pathname.startsWith(folder)) return;
  const name = pathname.slice(folder.length) || "index.html";
  if (Object.hasOwn(hashes, name)) event.respondWith(answer(event, name));
});
