import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PHONE, expect, test } from "../support/fixtures";
import { button, enterDemo, open, startClub } from "../support/steps";

/** Those that a finger cannot be sure of. A link within a sentence is as small as its words. */
function smallTargets(): string[] {
  const controls = [...document.querySelectorAll("a, button, select, input, summary, textarea")];
  const isLarge = (element: Element | null) => {
    const { width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    return Math.min(width, height) > 43.5;
  };
  return controls
    .filter((it) => it.checkVisibility() && getComputedStyle(it).display !== "inline")
    .filter((it) => !isLarge(it) && !isLarge(it.closest("label")))
    .map((it) => it.outerHTML);
}

async function expectSound(page: Page, name: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa"]).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
    name,
  ).toEqual([]);
  const usual = page.viewportSize()!;
  const isPhone = usual.width < 768;
  if (isPhone) expect(await page.evaluate(smallTargets), name).toEqual([]);
  for (const width of [isPhone ? 360 : 768, usual.width]) {
    await page.setViewportSize({ ...usual, width });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
  }
}

/** Each screen in the menu that has not been seen yet. */
async function walkTheMenu(page: Page, seen = new Set<string>()): Promise<void> {
  for (const screen of await page.locator("nav[aria-label=Main] a").allTextContents()) {
    if (seen.has(screen)) continue;
    seen.add(screen);
    await open(page, screen);
    await expectSound(page, screen);
  }
}

for (const [size, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`every screen fits a ${size} and passes axe`, async ({ demo, device }) => {
    test.slow();
    const [page, seen] = [await device({ ...options, bypassCSP: true }), new Set<string>()];
    await page.goto(demo.url);
    await expectSound(page, "Start");
    const publicPage = await page.getByRole("link", { name: "Public page" }).getAttribute("href");
    for (const tab of [
      "now",
      "times",
      "groups",
      "draws",
      "results",
      "sheet",
      "cards",
      "winners",
      "find?name=a",
      "court",
      "enter",
      "hall",
    ]) {
      await page.goto(`${demo.url}${publicPage}/${tab}`);
      await expectSound(page, `Public ${tab}`);
    }
    await enterDemo(page, demo.url, "Referee");
    await button(page, /^Score M/)
      .first()
      .click();
    await expectSound(page, "The toss");
    await button(page, "Start the match").click();
    await expectSound(page, "Scoring");
    await button(page, "Back").click();
    await page.goto(page.url().replace(/[^/]*$/, "ledger"));
    await expectSound(page, "Outside your role");
    for (const role of ["Organizer", "Captain", "Player"]) {
      await enterDemo(page, demo.url, role);
      await walkTheMenu(page, seen);
    }
  });

  test(`every empty screen fits a ${size} and passes axe`, async ({ server, device }) => {
    const page = await device({ ...options, bypassCSP: true });
    await startClub(page, server.hostLink);
    await walkTheMenu(page);
  });
}

test("all motion stops under reduced motion", async ({ demo, device }) => {
  const page = await device();
  await enterDemo(page, demo.url, "Organizer");
  const running = () => page.evaluate(() => document.getAnimations().length);
  expect(await running()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(running).toBeGreaterThan(0);
});
