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
  const figures = { "Saving a result, p50": saving };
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
  for (const screen of ["results", "draws", "entries", "history"]) {
    figures[`View of ${screen}, p50`] = await median(31, () => api(`${path}/screens/${screen}`));
  }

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
