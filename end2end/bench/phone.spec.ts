// Prints how the release build feels on a slow phone. See docs/performance.md.

import type { Page } from "@playwright/test";
import { Day } from "../support/day";
import { PHONE, test } from "../support/fixtures";
import { button, hydrated } from "../support/steps";

/** 1.6 Mbit/s with a 150 ms round trip, and a quarter of the processor. */
async function slowDown(page: Page): Promise<void> {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Network.enable");

  await chromium.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 94_000,
  });
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

function largestPaint(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => resolve(Math.round(list.getEntries().at(-1)!.startTime))).observe({
      type: "largest-contentful-paint",
      buffered: true,
    });
  });
}

/** From the click to just after the next frame. */
function tapToPaint(pad: HTMLElement): Promise<number> {
  const start = performance.now();
  pad.click();
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(() => resolve(Math.round(performance.now() - start))));
  });
}

test("a cold phone", async ({ server, device }) => {
  const day = await Day.stage(server, { entries: 8 });
  const [spectator, joining] = [await device(PHONE), await device(PHONE)];
  await slowDown(spectator);
  await spectator.goto(await day.publicUrl());
  const figures: Record<string, number> = {
    "Public page, largest paint": await spectator.evaluate(largestPaint),
  };

  // Joining fills the caches, so a second browser takes over the link.
  await day.join(joining, { role: "referee" });
  const referee = await device({ ...PHONE, storageState: await joining.context().storageState() });
  await slowDown(referee);
  await referee.goto(joining.url());
  await hydrated(referee);
  figures["On court, ready for taps"] = await referee.evaluate(() => Math.round(performance.now()));
  figures["On court, largest paint"] = await referee.evaluate(largestPaint);

  await button(referee, "Score M1").click();
  await button(referee, "Start the match").click();
  const taps = [];
  for (let tap = 0; tap < 13; tap++) {
    await referee.waitForTimeout(500);
    taps.push(
      await button(referee, /^Point to/)
        .nth(tap % 2)
        .evaluate(tapToPaint),
    );
  }
  taps.sort((one, other) => one - other);
  console.table({ ...figures, "Tap to paint, p50": taps[6], "Tap to paint, worst": taps[12] });
});
