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

/** From the click to just after the next frame. @param {HTMLElement} pad @returns {Promise<number>} */
function tapToPaint(pad) {
  const start = performance.now();
  pad.click();
  return new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(Math.round(performance.now() - start)))),
  );
}

/** @param {Page} page */
async function taps(page) {
  const times = [];
  for (let tap = 0; tap < 7; tap++) {
    await page.waitForTimeout(400);
    times.push(
      await page
        .getByRole("button", { name: /^Point to/ })
        .nth(tap % 2)
        .evaluate(tapToPaint),
    );
  }
  times.sort((one, other) => one - other);
  return `median ${times[3]} ms, worst ${times[6]} ms`;
}

const publicPage = await openSlowly("spectator", stage.page);
const spectator = await observe(publicPage);
// A slowed page keeps a core busy.
await publicPage.close();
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
  const page = await openSlowly(role, `${stage.screens}/${screen}`);
  await hydrated(page);
  const { paint, wasm, ready, shift } = await observe(page);
  rows.push([
    `Signed-in ${screen} on a cold phone`,
    `Largest paint ${paint} s; WASM ${wasm} KB; live at ${ready} s; layout shift ${shift}`,
    "1.5 s; 500 KB",
  ]);
  if (role === "referee") {
    await page
      .getByRole("button", { name: /^Score M/ })
      .last()
      .click();
    await page.getByRole("button", { name: "Start the match" }).click();
    await page.waitForTimeout(5000);
    rows.push(["On court, tap to paint", await taps(page), "50 ms"]);
    await page.context().setOffline(true);
    rows.push(["The same with no network", await taps(page), "50 ms"]);
  }
  await page.close();
}
await report(rows);
