// @ts-check
/// <reference lib="webworker" />
// Keeps one whole release in a cache of its own and answers from it. See docs/developers/site.md.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by the build: the release's name, and the start of each file's SHA-256 by address.
 * @type {{id: string, files: Record<string, string>}}
 */
const release = Object("{{release}}");
const hashes = new Map(Object.entries(release.files));

const SCOPE = worker.registration.scope;
// The closing space keeps a copy in a sub-folder from matching this prefix.
const PREFIX = "card-clash " + SCOPE + " ";
const CACHE = PREFIX + release.id;
const PAGE = "index.html";
// An entry that says when its cache went into service.
const SINCE = SCOPE + "?since";
const DOWNLOADS_AT_ONCE = 6;
const ART = "art/";
const ART_PACK = "art.json";

/** @returns {Promise<string[]>} the caches of this copy's other releases */
const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/**
 * @param {string} address
 * @param {Response | undefined} response
 * @returns {Promise<Response | undefined>} its content, if that is this release's
 */
async function verified(address, response) {
  if (!response?.ok) return undefined;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(hashes.get(address) ?? "none")) return undefined;
  // A new response sheds any redirect or Vary header, which would keep it from answering later.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** @returns {Promise<Record<string, string>>} every picture's text by address, or none if the pack cannot be read */
const fetchArtPack = () =>
  fetch(SCOPE + ART_PACK, { cache: "reload" })
    .then((response) => response.json())
    .catch(() => ({}));

/**
 * @param {string} address
 * @param {string[]} others caches that may hold the file unchanged
 * @param {Promise<Record<string, string>> | undefined} pack
 * @returns {Promise<Response>}
 */
async function obtain(address, others, pack) {
  for (const cacheName of others) {
    const kept = await verified(address, await caches.match(SCOPE + address, { cacheName }));
    if (kept) return kept;
  }
  if (pack && address.startsWith(ART)) {
    const picture = new Response((await pack)?.[address], { headers: { "Content-Type": "image/svg+xml" } });
    const unpacked = await verified(address, picture);
    if (unpacked) return unpacked;
  }
  const fetched = await verified(address, await fetch(SCOPE + address, { cache: "reload" }));
  if (!fetched) throw new Error(address + " is missing, or belongs to another release than " + release.id);
  return fetched;
}

/** Adds what the cache lacks, so that an attempt that was cut short is not repeated from the start. */
async function fill() {
  const cache = await caches.open(CACHE);
  const others = await otherCaches();
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...hashes.keys()].filter((address) => !held.has(new URL(SCOPE + address).href));
  // One download spares hundreds of round trips, but is wasted where most pictures are already here.
  const pack = !others.length && missing.length > hashes.size / 2 ? fetchArtPack() : undefined;
  const work = async () => {
    for (let address; (address = missing.pop()); ) {
      await cache.put(SCOPE + address, await obtain(address, others, pack));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/** Keeps the release that was last in service, which other tabs may still be running. */
async function dropOldReleases() {
  const others = await Promise.all(
    (await otherCaches()).map(async (cacheName) => {
      const since = await caches.match(SINCE, { cacheName });
      return { cacheName, since: since ? Number(await since.text()) : 0 };
    }),
  );
  // One of them may be the next release, on its way in.
  if (worker.registration.installing || worker.registration.waiting) return;
  others.sort((a, b) => b.since - a.since);
  const old = others.filter(({ since }, rank) => rank > 0 || !since);
  await Promise.all(old.map(({ cacheName }) => caches.delete(cacheName)));
}

async function takeOver() {
  // Full storage must not keep the tabs from hearing of the swap.
  await dropOldReleases()
    .then(() => caches.open(CACHE))
    .then((cache) => cache.put(SINCE, new Response(String(Date.now()))))
    .catch(console.warn);
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage(release.id);
}

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>} this release's file, or else one that a tab on the previous release needs
 */
async function cached(address) {
  for (const cacheName of hashes.has(address) ? [CACHE] : await otherCaches()) {
    const kept = await caches.match(SCOPE + address, { cacheName });
    if (kept) return kept;
  }
  return undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "swap") event.waitUntil(worker.skipWaiting());
  if (event.data === "repair") event.waitUntil(fill().catch(console.warn));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const kept = cached(url.slice(SCOPE.length) || PAGE).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
