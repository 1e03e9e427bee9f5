// Measures the release build on the standard tournament. See docs/performance.md.
// All load goes to loopback, and stops by itself.

import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

const SITE = "http://127.0.0.1:8377";
/** Entries in each category, and players in an entry. */
const CATEGORIES = [
  [32, 1],
  [16, 1],
  [32, 1],
  [16, 2],
  [32, 2],
  [32, 2],
];
const PEOPLE = 122;

const data = mkdtempSync(join(tmpdir(), "smashday-"));
const binary = join(import.meta.dirname, "../../target/release/smashday");
const server = spawn(binary, ["serve", "--open-signup", "--data", data, "--listen", new URL(SITE).host]);
await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next();
let token = "";

/** @param {string} path @param {object | string} [body] @returns {Promise<any>} */
async function api(path, body) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const sent = body ? { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) } : {};
  const reply = await fetch(`${SITE}/api/v1${path}`, { headers, ...sent });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

/** Bytes on the wire. @param {string} path @param {string} encoding @returns {Promise<string>} */
function size(path, encoding) {
  return new Promise((resolve) => {
    get(SITE + path, { headers: { "accept-encoding": encoding } }, async (reply) => {
      resolve(`${(Buffer.concat(await reply.toArray()).length / 1000).toFixed(1)} KB`);
    });
  });
}

/** @param {number} runs @param {(run: number) => Promise<unknown>} work */
async function median(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return `${times.toSorted((a, b) => a - b)[runs >> 1].toFixed(1)} ms`;
}

/** @param {string} path */
async function requestsPerSecond(path) {
  const { stdout } = await promisify(execFile)("wrk", [
    "-t1",
    "-c32",
    "-d5s",
    "-H",
    "Accept-Encoding: gzip, br",
    SITE + path,
  ]);
  return /Requests\/sec:\s+(\d+)/.exec(stdout)?.[1];
}

function inventedName() {
  const pick = (/** @type {string} */ from) => from[Math.floor(Math.random() * from.length)];
  const word = (/** @type {number} */ length) =>
    Array.from({ length }, () => pick("bdfgklmnprstv") + pick("aeiou")).join("");
  return `${word(3)} ${word(4)}`.replace(/\b./g, (first) => first.toUpperCase());
}

async function newTournament() {
  const founded = await api("/clubs", {
    name: "Club",
    organizer: "Organizer",
    currency: "EUR",
    time_zone: "UTC",
  });
  token = founded.token;
  const [club, tournament] = [`/clubs/${founded.club}`, randomUUID()];
  const send = (/** @type {object} */ command) =>
    api(`${club}/commands`, { id: randomUUID(), tournament, ...command });
  await send({ type: "tournament.create", name: "Open", starts_at: "2027-03-13T09:00", courts: 8 });
  return { send, path: `${club}/tournaments/${tournament}` };
}

/** Puts a match on each court, and gives a function that scores the next rally.
 * @param {(command: object) => Promise<unknown>} send @param {{match: string}[]} cards */
async function startScoring(send, cards) {
  const turn = randomUUID();
  for (const [at, { match }] of cards.entries())
    await send({ type: "match.take", match, turn, taps: 0, court: at + 1 });
  let taps = 0;
  return () => {
    const [{ match }, index] = [cards[taps % cards.length], Math.floor(taps++ / cards.length)];
    return send({
      type: "match.tap",
      match,
      turn,
      index,
      at_ms: 0,
      tap: { rally: index % 2 ? "first" : "second" },
    });
  };
}

/** @param {(command: object) => Promise<unknown>} send @param {string} path @param {string[]} people */
async function measureLedger(send, path, people) {
  const collect = (/** @type {number} */ row) =>
    send({
      type: "collection.record",
      collection: randomUUID(),
      person: people[row % PEOPLE],
      amount: 1 + row,
    });
  const figures = { "Saving a payment, p50": await median(20_000, collect) };
  const timed = async (/** @type {string} */ name, /** @type {() => Promise<unknown>} */ work) => [
    `${name} at 20,000 rows, p50`,
    await median(9, work),
  ];
  const file = () =>
    fetch(`${SITE}/api/v1${path}/exports/ledger/xlsx`, { headers: { authorization: `Bearer ${token}` } });
  return {
    ...figures,
    ...Object.fromEntries([
      await timed("Ledger", () => api(`${path}/screens/ledger`)),
      await timed("Accounts", () => api(`${path}/screens/accounts`)),
      await timed("A search that finds nothing", () => api(`${path}/ledger/searches`, { search: "nobody" })),
      await timed("XLSX export", async () => (await file()).arrayBuffer()),
    ]),
  };
}

async function measureRatings() {
  const { path } = await newTournament();
  const names = Array.from({ length: 2000 }, inventedName);
  const rows = Array.from({ length: 22_650 }, (_, at) => {
    const [first, second] = [0, 2].map((side) =>
      [0, 1]
        .slice(at % 2)
        .map((partner) => names[(at * 7 + (side + partner) * (1 + (at % 401))) % 2000])
        .join(" / "),
    );
    return `${new Date(Date.now() - (22_650 - at) * 4e6).toISOString().slice(0, 10)},${first},${second},21-${at % 20} 21-${at % 17}`;
  });
  const ratings = path.replace(/tournaments.*/, "ratings");
  return {
    "Importing 22,650 past results": await median(1, () =>
      api(`${ratings}/imports`, ["Date,Side 1,Side 2,Score", ...rows].join("\n")),
    ),
    "Rating them, and listing 4,000 ratings": await median(1, () => api(ratings)),
    "View of their leaderboard, p50": await median(9, () => api(`${path}/screens/ratings`)),
  };
}

async function measure() {
  const { send, path } = await newTournament();
  const people = Array.from({ length: PEOPLE }, () => randomUUID());
  for (const [at, person] of people.entries())
    await send({ type: "person.add", person, name: inventedName(), affiliation: `Club ${at % 9}` });
  let next = 0;
  for (const [at, [entries, players]] of CATEGORIES.entries()) {
    const category = randomUUID();
    await send({
      type: "category.create",
      category,
      name: `Category ${at}`,
      discipline: players > 1 ? "doubles" : "singles",
      groups: entries / 4,
    });
    for (let entry = 0; entry < entries; entry++) {
      await send({
        type: "entry.add",
        category,
        entry: randomUUID(),
        people: Array.from({ length: players }, () => people[next++ % PEOPLE]),
      });
    }
    await send({ type: "draw.make", category });
  }
  await send({ type: "tournament.publish" });
  const planning = await median(3, () => send({ type: "schedule.plan" }));
  const inGroups = (await api(`${path}/matches`)).matches.filter((/** @type {any} */ card) => card.group);
  const score = () =>
    send({
      type: "result.record",
      match: inGroups.pop().match,
      games: [
        [15, Math.floor(Math.random() * 14)],
        [15, 9],
      ],
    });
  const saving = await median(157, score);

  const page = `/p/${(await api(path)).code}`;
  const assets = /\/assets\/\w+/.exec(await (await fetch(SITE + page)).text())?.[0];
  /** @type {Record<string, string | undefined>} */
  const figures = { "Planning, p50": planning, "Saving a result, p50": saving };
  for (const [name, file] of [
    ["Public page", page],
    ["Styles", `${assets}/site.css`],
    ["Public script", `${assets}/live.js`],
    ["WASM", `${assets}/browser_bg.wasm`],
  ]) {
    figures[`${name}, Brotli / gzip`] = `${await size(file, "br")} / ${await size(file, "gzip")}`;
  }
  figures["/healthz, requests/s"] = await requestsPerSecond("/healthz");
  figures["Public page, requests/s"] = await requestsPerSecond(page);
  const scoring = setInterval(score, 500);
  figures["The same with 2 results a second"] = await requestsPerSecond(page);
  clearInterval(scoring);
  const rally = await startScoring(send, inGroups.splice(0, 8));
  figures["Saving a rally, p50"] = await median(81, rally);
  const rallies = setInterval(rally, 125);
  figures["Public page with 8 rallies a second"] = await requestsPerSecond(page);
  clearInterval(rallies);
  for (const screen of [
    "results",
    "draws",
    "entries",
    "history",
    "desk",
    "schedule",
    "on-court",
    "categories",
  ]) {
    figures[`View of ${screen}, p50`] = await median(31, () => api(`${path}/screens/${screen}`));
  }

  Object.assign(figures, await measureLedger(send, path, people), await measureRatings());

  const rows = Array.from(
    { length: 5000 },
    (_, at) => `${inventedName()},Club ${at % 40},0${at},Category ${at % 25} doubles,${inventedName()}`,
  );
  const file = ["Name,Club,Phone,Category,Partner", ...rows].join("\n");
  figures["Importing 5,000 pairs of new people"] = await median(5, async () =>
    api(`${(await newTournament()).path}/imports`, file),
  );
  console.table(figures);
}

await measure().finally(() => {
  server.kill();
  rmSync(data, { recursive: true });
});
