// Lets screens reopen with no network. It keeps the assets and the pages last seen, and never a command:
// those wait in the outbox. The server puts this build's FILES in front of the script. The WASM is not among
// them: each part is kept as it is used.

const worker = /** @type {ServiceWorkerGlobalScope & {FILES: string[]}} */ (/** @type {unknown} */ (self));

/** A page names its build's assets, so both go when the build does. */
const BUILD = worker.FILES[0].split("/")[2];
const ASSETS = `${BUILD} assets`;
const PAGES = `${BUILD} pages`;
const PAGES_KEPT = 20;

/** Hall wifi often swallows a request rather than failing it. */
const PATIENCE_MS = 4_000;

/** @param {string} url */
async function keep(url) {
  const reply = await fetch(url, { redirect: "error" });
  if (!reply.ok) return;
  const parts = (await reply.clone().text()).match(/(?<=href=")\/assets\/[^"]+\.wasms?/g) ?? [];
  await Promise.all(parts.map((part) => asset(new Request(part))));
  const pages = await caches.open(PAGES);
  await pages.put(url, reply);
  const stale = (await pages.keys()).slice(0, -PAGES_KEPT);
  await Promise.all(stale.map((page) => pages.delete(page)));
}

/** @param {Request} request */
async function open(request) {
  const pages = await caches.open(PAGES);
  const isDoor = /^\/(c\/[^/]+)?$/.test(new URL(request.url).pathname);
  const latest = isDoor ? (await pages.keys()).at(-1) : undefined;
  const kept = latest ? Response.redirect(latest.url) : await pages.match(request.url, { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((reply) => (reply.status >= 500 ? kept : reply));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

/** @param {Request} request */
async function asset(request) {
  const kept = await caches.match(request.url, { ignoreVary: true });
  if (kept) return kept;
  const reply = await fetch(request);
  const copy = reply.clone();
  if (reply.ok)
    caches
      .open(ASSETS)
      .then((assets) => assets.put(request.url, copy))
      .catch(() => {});
  return reply;
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => !name.startsWith(BUILD));
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => {
  const filled = caches.open(ASSETS).then((assets) => assets.addAll(worker.FILES));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));

worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "forget" ? caches.delete(PAGES) : keep(event.data).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  // A change outside any club is a sign-in, a sign-out or a switch of link, and the pages are the old link's.
  if (request.method !== "GET" && !pathname.startsWith("/api/v1/clubs/"))
    event.waitUntil(caches.delete(PAGES));
  if (request.method !== "GET") return;
  if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
  else if (request.mode === "navigate" && /^\/(c\/|$)/.test(pathname)) event.respondWith(open(request));
});
