import { get } from "node:http";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { Day } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { button, enterDemo, hydrated } from "../support/steps";

/** Bytes on the wire. */
function packedSize(url: string): Promise<number> {
  return new Promise((resolve) => {
    get(url, { headers: { "accept-encoding": "br" } }, async (reply) =>
      resolve(Buffer.concat(await reply.toArray()).length),
    );
  });
}

async function total(urls: string[]): Promise<number> {
  return (await Promise.all(urls.map(packedSize))).reduce((sum, size) => sum + size, 0);
}

const hrefs = (page: Page, selector: string): Promise<string[]> =>
  page.locator(selector).evaluateAll((links) => links.map((link) => (link as HTMLLinkElement).href));

/** An organizer's screen, whose WASM is held back until `release` is called. */
async function openWithoutWasm(
  day: Day,
  device: (options?: BrowserContextOptions) => Promise<Page>,
  screen: string,
): Promise<{ page: Page; release: () => void }> {
  const joined = await device();
  await day.join(joined, { role: "organizer" });
  const page = await device({ storageState: await joined.context().storageState() });
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(joined.url().replace(/[^/]*$/, screen), { waitUntil: "domcontentloaded" });
  return { page, release };
}

test("no screen needs more than 500 KB of WASM", async ({ demo, device }) => {
  const page = await device();
  await enterDemo(page, demo.url, "Organizer");
  for (const screen of [demo.url, ...(await hrefs(page, "nav[aria-label=Main] a"))]) {
    await page.goto(screen);
    await hydrated(page);
    const size = await total(await hrefs(page, "link[href*='.wasm']"));
    expect(size, screen).toBeGreaterThan(0);
    expect(size, screen).toBeLessThan(500_000);
  }
});

test("the public page is under 30 KB, and under 150 KB with its fonts", async ({ demo, device }) => {
  const page = await device(PHONE);
  await page.goto(demo.url);
  const url = (await hrefs(page, "a[href^='/p/']"))[0];
  const spectator = await device(PHONE);
  await spectator.goto(url);
  const files = await spectator.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntriesByType("resource").map(({ name }) => name);
  });
  expect(await total([url, ...files.filter((name) => !name.endsWith(".woff2"))])).toBeLessThan(30_000);
  expect(await total([url, ...files])).toBeLessThan(150_000);
});

test("what is typed, chosen and tapped before the WASM arrives is done once it has", async ({
  server,
  device,
}) => {
  const day = await Day.stage(server);
  const { page, release } = await openWithoutWasm(day, device, "links");
  await page.getByLabel("Role").selectOption("Treasurer");
  await page.getByLabel("Label").fill("Farid");
  await button(page, "Issue link").click({ clickCount: 2 });
  release();
  await expect(page.getByRole("heading", { name: "Invitation for Farid" })).toBeVisible();
  expect((await day.events("link.issued")).filter(({ role }) => role === "treasurer")).toHaveLength(1);
});

test("a form that is sent before the WASM arrives keeps its words, and outlasts a link", async ({
  server,
  device,
}) => {
  const day = await Day.stage(server);
  const { page, release } = await openWithoutWasm(day, device, "players");
  await page.getByLabel("Name", { exact: true }).pressSequentially("Cat Third\nDan");
  await page.getByRole("link", { name: "History" }).click();
  release();
  await expect(page.getByText("Added Cat Third to the roster")).toBeVisible();
});
