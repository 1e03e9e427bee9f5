import type { Locator } from "@playwright/test";
import { NAMES } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { WAYS, button, hydrated, open, press } from "../support/steps";

const FRIENDS = [...NAMES, "Ivy Jones"];

for (const tag of WAYS) {
  test(
    `nine friends have a published draw in a dozen steps, and play it out, by ${tag.slice(1)}`,
    { tag },
    async ({ server, device }) => {
      const page = await device(PHONE);
      let steps = 0;
      const step = async (target: Locator) => {
        steps++;
        await (tag === "@pointer" ? target.tap() : press(target));
      };
      const fill = async (field: Locator, text: string) => {
        await step(field);
        await page.keyboard.press("ControlOrMeta+A");
        await page.keyboard.insertText(text);
      };

      await page.goto(server.hostLink);
      await hydrated(page);
      await fill(page.getByLabel("Tournament name"), "Friday night");
      await fill(page.getByLabel("Courts"), "2");
      await fill(page.getByLabel("Your name"), "Ana Lim");
      await fill(page.getByLabel("Your club"), "Friends");
      await step(button(page, "Start tournament"));
      await step(page.getByRole("link", { name: "I have saved it" }));
      await fill(
        page.getByLabel("Paste the names"),
        FRIENDS.map((name, at) => `${at + 1}. ${name}`).join("\n"),
      );
      await step(button(page, "Enter them"));
      await step(button(page, "Make the draw"));
      await step(button(page, "Publish"));
      await expect(page.getByText("Published, with the code")).toBeVisible();
      expect(steps).toBeLessThanOrEqual(12);

      await step(page.getByRole("link", { name: "Run the desk" }));
      for (let played = 0; played < FRIENDS.length - 1; played++) {
        await expect(page.getByText(`${played}/8`)).toBeVisible();
        await step(button(page, /^Call (M\d+ early|to court \d)$/).first());
        if (await page.getByText("Call it only if everyone in it agrees.").isVisible())
          await step(button(page, /^Call to court/).last());
        await step(button(page, /^Result or change of/));
        await fill(page.getByLabel(/^Score of M/), "15-9 15-9");
        await page.keyboard.press("Enter");
      }
      await open(page, "Winners");
      await expect(page.getByRole("listitem").filter({ hasText: "Champion" })).toBeVisible();
    },
  );
}
