import type { Page } from "@playwright/test";
import { PHONE, expect, test } from "../support/fixtures";

async function openPublicPage(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByRole("link", { name: "Public page" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Harbour Open");
}

test("the public page works with scripts off", async ({ demo, device }) => {
  const page = await device({ ...PHONE, javaScriptEnabled: false });
  await openPublicPage(page, demo.url);
  await expect(page.getByText(/As of \d\d:\d\d/)).toBeVisible();
  await page.getByRole("link", { name: "Draws", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Quarter-finals" })).toBeVisible();
  await page.getByRole("searchbox").fill("sigrun thorvald");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Sigrún Þorvaldsdóttir" })).toBeVisible();
});

test("it loads no WASM, and prints a page for each stage on A4 and on Letter", async ({ demo, device }) => {
  const page = await device();
  await openPublicPage(page, demo.url);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  expect(loaded.filter((name) => /\.(js|wasm)$/.test(name))).toEqual([expect.stringContaining("live.js")]);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(7);
  }
});

test.describe(() => {
  test.use({ failsRequests: true });

  test("the gauge admits when it has lost touch", async ({ demo, device }) => {
    const page = await device(PHONE);
    await page.clock.install();
    await openPublicPage(page, demo.url);
    await expect(page.getByText("Up to date")).toBeVisible();
    await demo.stop();
    await page.clock.fastForward("06:10");
    await expect(page.getByText("Lost touch 6 min ago. Scores may be out of date.")).toBeVisible();
  });
});
