import { expect, test } from "../support/fixtures";
import { button, enterDemo, hydrated, open } from "../support/steps";

test.use({ failsRequests: true });

test("signing out in one window ends the others", async ({ demo, device }) => {
  const page = await device();
  await enterDemo(page, demo.url, "Treasurer");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await hydrated(other);
  await button(page, /Treasurer$/i).click();
  await button(page, "Sign out…").click();
  await button(page, "Sign out").click();
  await expect(other.getByRole("heading", { name: "You need a link" })).toBeVisible();
});

test("the pages kept for one role go when another signs in", async ({ demo, device }) => {
  const page = await device();
  const isKept = (url: string) =>
    page.evaluate(async (it) => Boolean(await caches.match(it, { ignoreVary: true })), url);
  await enterDemo(page, demo.url, "Organizer");
  await open(page, "Players");
  const roster = page.url();
  await expect.poll(() => isKept(roster)).toBe(true);
  await enterDemo(page, demo.url, "Player");
  expect(await isKept(roster)).toBe(false);
});

test("a page whose stream says nothing is not passed off as live", async ({ demo, device }) => {
  const page = await device();
  await page.route(/\/live\?/, () => {});
  await page.goto(demo.url);
  await page.getByRole("link", { name: "Public page" }).click();
  await page.waitForTimeout(1500);
  await expect(page.locator("#gauge")).toContainText("As of");
  await enterDemo(page, demo.url, "Organizer");
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
});
