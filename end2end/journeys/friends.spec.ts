import type { Locator, Page } from "@playwright/test";
import { NAMES } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { button, hydrated, open } from "../support/steps";

const FRIENDS = [...NAMES, "Ivy Jones"];

/** Presses Tab until it has the focus, as someone with no pointer would. */
async function pressByKeyboard(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
  if (await target.evaluate((it) => it.matches("a, button"))) await page.keyboard.press("Enter");
}

for (const way of ["touch", "keyboard"]) {
  test(`nine friends have a published draw in a dozen steps, and play it out, by ${way}`, async ({
    server,
    device,
  }) => {
    const page = await device(PHONE);
    let steps = 0;
    const press = async (target: Locator) => {
      steps++;
      await (way === "touch" ? target.tap() : pressByKeyboard(page, target));
    };
    const fill = async (field: Locator, text: string) => {
      await press(field);
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.insertText(text);
    };

    await page.goto(server.hostLink);
    await hydrated(page);
    await fill(page.getByLabel("Tournament name"), "Friday night");
    await fill(page.getByLabel("Courts"), "2");
    await fill(page.getByLabel("Your name"), "Ana Lim");
    await fill(page.getByLabel("Your club"), "Friends");
    await press(button(page, "Start tournament"));
    await press(page.getByRole("link", { name: "I have saved it" }));
    await fill(
      page.getByLabel("Paste the names"),
      FRIENDS.map((name, at) => `${at + 1}. ${name}`).join("\n"),
    );
    await press(button(page, "Enter them"));
    await press(button(page, "Make the draw"));
    await press(button(page, "Publish"));
    await expect(page.getByText("Published, with the code")).toBeVisible();
    expect(steps).toBeLessThanOrEqual(12);

    await press(page.getByRole("link", { name: "Run the desk" }));
    for (let played = 0; played < FRIENDS.length - 1; played++) {
      await expect(page.getByText(`${played}/8`)).toBeVisible();
      await press(button(page, /^Call (M\d+ early|to court \d)$/).first());
      if (await page.getByText("Call it only if everyone in it agrees.").isVisible())
        await press(button(page, /^Call to court/).last());
      await press(button(page, /^Result or change of/));
      await fill(page.getByLabel(/^Score of M/), "15-9 15-9");
      await page.keyboard.press("Enter");
    }
    await open(page, "Winners");
    await expect(page.getByRole("listitem").filter({ hasText: "Champion" })).toBeVisible();
  });
}
