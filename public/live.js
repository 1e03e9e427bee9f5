// Keeps a public page up to date, and says how old it is. The page works without it.

/** @typedef {{kind: "beat" | "ended" | "stale"} | {kind: "parts", version: string, parts: [number, string][]}} Update */

const SILENCE_MS = 25_000;
const RETRY_MS = 4_000;
const SPREAD_MS = 500;
/** The gauge loses a bar at each of these ages, in seconds. */
const BARS = [12, 30, 60, 120];

const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const gauge = /** @type {HTMLElement} */ (document.getElementById("gauge"));
const words = /** @type {HTMLElement} */ (gauge.querySelector("b"));

const spoken = /** @type {HTMLElement} */ (gauge.querySelector("small"));
/** @type {EventSource | undefined} */
let stream;
let heardAt = Date.now();
/** Until then the page may have come from the browser's history, and its own "as of" is all that is known. */
let hasHeard = false;
let triedAt = Date.now();

/** @param {Update} update */
function apply(update) {
  if (update.kind === "stale") {
    disconnect();
    triedAt = Date.now();
    return setTimeout(() => refetch().catch(showAge), SPREAD_MS * Math.random());
  }
  heardAt = Date.now();
  hasHeard = true;
  if (update.kind === "ended") return location.reload();

  if (update.kind === "parts") {
    const parts = live.querySelectorAll("live-part");
    for (const [index, html] of update.parts) parts[index].innerHTML = html;
    live.dataset.version = update.version;
  }
  showAge();
}

function disconnect() {
  stream?.close();
  stream = undefined;
}

function connect() {
  disconnect();
  triedAt = Date.now();
  const query = new URLSearchParams(location.search);
  query.set("have", live.dataset.version ?? "");
  stream = new EventSource(`${live.dataset.stream}?${query}`);
  stream.onmessage = (message) => apply(JSON.parse(message.data));
  stream.onerror = disconnect;
}

/** Also for networks that let a page through but hold a stream back. */
async function refetch() {
  const reply = await fetch(location.href, { signal: AbortSignal.timeout(SILENCE_MS) });
  if (reply.status === 404) return apply({ kind: "ended" });
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("live");
  if (!fresh) return;
  live.replaceChildren(...fresh.childNodes);
  live.dataset.version = fresh.dataset.version;
  apply({ kind: "beat" });
  connect();
}

function showAge() {
  if (!hasHeard) return;
  const seconds = Math.floor((Date.now() - heardAt) / 1000);
  const bars = 1 + BARS.filter((limit) => seconds < limit).length;
  const minutes = `${Math.floor(seconds / 60)} min`;
  if ((bars === 1) !== (gauge.dataset.bars === "1"))
    spoken.textContent = bars === 1 ? "Out of touch." : "In touch.";
  gauge.dataset.bars = String(bars);
  if (bars === 1) words.textContent = `Lost touch ${minutes} ago. Scores may be out of date.`;
  else if (bars === 5) words.textContent = "Up to date";
  else words.textContent = `Updated ${seconds < 60 ? `${seconds} s` : minutes} ago`;
}

function watch() {
  showAge();
  if (document.hidden) return;
  const isSilent = Date.now() - Math.max(heardAt, triedAt) > SILENCE_MS;
  // The spread keeps a whole hall from reconnecting in the same instant.
  const isDue = !stream && Date.now() - triedAt > RETRY_MS * (1 + Math.random());
  if (!isSilent && !isDue) return;
  if (Date.now() - heardAt > SILENCE_MS) refetch().catch(showAge);
  connect();
}

document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()));
for (const button of document.querySelectorAll("[data-print]")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => print());
}
setInterval(watch, 1000);
connect();
