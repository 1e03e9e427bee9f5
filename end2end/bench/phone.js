// A cold phone: an empty cache, 1.6 Mbit/s, a 150 ms round trip and a quarter of the processor.

import { device, hydrated, report, stage } from "./stage.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {string} role @param {string} url */
async function openSlowly(role, url) {
  const page = await device(role, 390);
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Network.enable");
  const network = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
  await chromium.send("Network.emulateNetworkConditions", network);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  return page;
}

/** @param {Page} page */
function observe(page) {
  return page.evaluate(async () => {
    const ready = performance.now();
    await document.fonts.ready;
    const entries = (/** @type {string} */ type) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type, buffered: true });
      return /** @type {any[]} */ (observer.takeRecords());
    };
    const files = [...entries("navigation"), ...entries("resource")];
    const kb = (/** @type {(name: string) => boolean} */ counts) =>
      Math.round(
        files.filter((it) => counts(it.name)).reduce((sum, it) => sum + it.encodedBodySize, 0) / 1000,
      );
    return {
      ready: (ready / 1000).toFixed(1),
      paint: (entries("largest-contentful-paint").at(-1).startTime / 1000).toFixed(2),
      shift: entries("layout-shift")
        .reduce((sum, it) => sum + it.value, 0)
        .toFixed(3),
      text: kb((name) => !name.endsWith(".woff2")),
      all: kb(() => true),
      wasm: kb((name) => name.includes(".wasm")),
    };
  });
}

/** From the browser's receiving a real tap to just after the next frame. @returns {Promise<number>} */
function nextTap() {
  return new Promise((resolve) => {
    const time = (/** @type {Event} */ { timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => resolve(Math.round(performance.now() - timeStamp))));
    addEventListener("pointerup", time, { once: true, capture: true });
  });
}

/** @param {Page} page */
async function taps(page) {
  /** @type {number[]} */
  const times = [];
  const pads = page.getByRole("button", { name: /^Point to/ });
  const boxes = [await pads.first().boundingBox(), await pads.last().boundingBox()];
  for (let tap = 0; tap < 7; tap++) {
    const [painted, box] = [page.evaluate(nextTap), boxes[tap % 2]];
    await new Promise((resolve) => setTimeout(resolve, 500));
    await page.mouse.click((box?.x ?? 0) + 40, (box?.y ?? 0) + 40, { delay: 80 });
    times.push(await painted);
  }
  times.sort((one, other) => one - other);
  return `median ${times[3]} ms, worst ${times[6]} ms`;
}

/** Of three visits, the one whose largest paint is in the middle. `settled` is the WASM a while later.
 * @param {string} role @param {string} url */
async function visit(role, url) {
  const visits = [];
  for (let run = 0; run < 3; run++) {
    const page = await openSlowly(role, url);
    if (url !== stage.page) await hydrated(page);
    const first = await observe(page);
    await page.waitForTimeout(4000);
    visits.push({ ...first, settled: (await observe(page)).wasm });
    // A slowed page keeps a core busy.
    await page.close();
  }
  return visits.sort((one, other) => Number(one.paint) - Number(other.paint))[1];
}

const spectator = await visit("spectator", stage.page);
const rows = [
  [
    "Public page on a cold phone",
    `${spectator.text} KB, ${spectator.all} KB with fonts; largest paint ${spectator.paint} s; layout shift ${spectator.shift}`,
    "30 KB, 150 KB; 1 s",
  ],
];
for (const [role, screen] of [
  ["player", "my-day"],
  ["organizer", "desk"],
  ["referee", "on-court"],
]) {
  const { paint, wasm, settled, ready, shift } = await visit(role, `${stage.screens}/${screen}`);
  const later = settled > wasm ? `, and ${settled - wasm} KB later for use offline` : "";
  rows.push([
    `Signed-in ${screen} on a cold phone`,
    `Largest paint ${paint} s; WASM ${wasm} KB${later}; live at ${ready} s; layout shift ${shift}`,
    "1.5 s; 500 KB",
  ]);
}

const page = await openSlowly("referee", `${stage.screens}/on-court`);
await hydrated(page);
await page
  .getByRole("button", { name: /^Score M/ })
  .last()
  .click();
await page.getByRole("button", { name: "Start the match" }).click();
await page.waitForTimeout(5000);
rows.push(["On court, tap to paint", await taps(page), "50 ms"]);
await page.context().setOffline(true);
rows.push(["The same with no network", await taps(page), "50 ms"]);
await report(rows);
