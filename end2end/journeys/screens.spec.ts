import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PHONE, expect, test } from "../support/fixtures";
import { button, enterDemo, open } from "../support/steps";

const SCREENS = [
  "The desk",
  "On court",
  "Schedule",
  "Categories",
  "Draws",
  "Results",
  "Players",
  "Entries",
  "Settings",
  "Links and roles",
  "Winners",
  "Import",
  "Sign-up",
  "Check-in",
  "History",
  "Export",
  "Ledger",
  "Dues",
  "Accounts",
  "Ratings",
  "Teams and draft",
];

async function expectSound(page: Page, name: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa"]).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
    name,
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(
    page.viewportSize()?.width,
  );
}

for (const [size, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`every screen fits a ${size} and passes axe`, async ({ demo, device }) => {
    const page = await device({ ...options, bypassCSP: true });
    await page.goto(demo.url);
    await expectSound(page, "Start");
    await page.getByRole("link", { name: "Public page" }).click();
    for (const tab of ["Now", "Times", "Groups", "Draws", "Results", "Sheet"]) {
      await page.getByRole("link", { name: tab, exact: true }).click();
      await expect(page.getByRole("link", { name: tab, exact: true })).toHaveAttribute(
        "aria-current",
        "page",
      );
      await expectSound(page, `Public ${tab}`);
    }
    for (const tab of ["cards", "winners", "enter", "hall"]) {
      await page.goto(page.url().replace(/[^/]*$/, tab));
      await expectSound(page, `Public ${tab}`);
    }
    await enterDemo(page, demo.url, "Player");
    await expectSound(page, "My day");
    for (const screen of ["What I owe", "Album"]) {
      await open(page, screen);
      await expectSound(page, screen);
    }
    await enterDemo(page, demo.url, "Captain");
    for (const screen of ["Line-ups", "Teams and draft", "Fixtures", "Table", "Dues"]) {
      await open(page, screen);
      await expectSound(page, screen);
    }
    await enterDemo(page, demo.url, "Referee");
    await button(page, /^Score M/)
      .first()
      .click();
    await expectSound(page, "The toss");
    await button(page, "Start the match").click();
    await expectSound(page, "Scoring");
    await button(page, "Back").click();
    await enterDemo(page, demo.url, "Organizer");
    for (const screen of SCREENS) {
      await open(page, screen);
      await expectSound(page, screen);
    }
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
