// Every screen in every role's menu, from the click until it has been painted.

import { device, hydrated, report, stage } from "./stage.js";

/** @param {HTMLElement} link @returns {Promise<number>} */
async function clickToPaint(link) {
  const [start, heading] = [performance.now(), document.querySelector("h1")];
  link.click();
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (heading?.textContent !== link.textContent);
  return Math.round(performance.now() - start);
}

/** @type {Map<string, number>} */
const slowest = new Map();
for (const role of Object.keys(stage.tokens)) {
  const page = await device(role, 1440);
  await page.goto(`${stage.screens}/winners`);
  await hydrated(page);
  // The first round fetches each part's code.
  for (const isTimed of [false, true]) {
    for (const link of await page.getByRole("navigation", { name: "Main" }).getByRole("link").all()) {
      const [time, name] = [await link.evaluate(clickToPaint), (await link.textContent()) ?? ""];
      if (isTimed) slowest.set(name, Math.max(time, slowest.get(name) ?? 0));
    }
  }
  await page.close();
}
const worst = [...slowest].toSorted((one, other) => other[1] - one[1]).slice(0, 5);
await report([
  [
    `The slowest screens in Chromium, click to paint, ${stage.size}`,
    worst.map(([name, time]) => `${name} ${time} ms`).join("; "),
    "",
  ],
]);
