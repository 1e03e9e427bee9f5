import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { button, enterDemo, open, startClub, syncStrip, typeResult } from "../support/steps";

async function enter(page: Page, ...names: string[]): Promise<void> {
  await page.getByRole("combobox", { name: "Player" }).first().click();
  for (const name of names) {
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  }
}

test("levels lock a picker until they are waived, seed the draw, and a tie waits for lots", async ({
  server,
  device,
}) => {
  const page = await device();
  await startClub(page, server.hostLink);
  await open(page, "Settings");
  for (const name of ["Social", "County"]) {
    await button(page, "Add a level").click();
    await page.getByLabel("Level name").last().fill(name);
  }
  await button(page, "Move up").last().click();
  await button(page, "Save levels").click();

  await open(page, "Players");
  for (const [name, level] of [
    ["Ana Lim", "County"],
    ["Bo Chen", "Social"],
    ["Cy Diaz", "Social"],
  ]) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Level").selectOption(level);
    await button(page, "Add player").click();
  }
  await open(page, "Categories");
  await page.getByLabel("Category name").fill("Social singles");
  await page.getByLabel("Groups only").check();
  await page.getByLabel("Number of groups").fill("1");
  await page.getByText("Limits: level").click();
  await page.getByRole("checkbox", { name: "Social" }).check();
  await button(page, "Add category").click();
  await page.getByRole("link", { name: "Add entries" }).click();

  // A first name alone takes a second Enter, and then means the person on the roster.
  await enter(page, "Bo Chen", "Cy");
  await page.keyboard.press("Enter");
  await page.keyboard.type("ana lim");
  await expect(page.getByRole("option", { name: /Ana Lim.*is not level Social/ })).toBeDisabled();
  await page.keyboard.press("Escape");
  await page.getByLabel("Waive the category's limits").check();
  await page.getByLabel("Reason for waiving").fill("Back from injury");
  await button(page, "Add entry").click();
  await expect(page.getByText("Limits waived: Back from injury")).toBeVisible();
  await button(page, "Seed…").click();
  await button(page, "Seed").click();
  await expect(page.getByLabel("Seed of Ana Lim")).toHaveValue("1");
  await expect(page.getByLabel("Seed of Cy Diaz")).toBeVisible();

  await open(page, "Draws");
  await button(page, "Make the draw").click();
  await button(page, "Redraw…").click();
  await button(page, "Redraw Social singles").click();
  await expect(button(page, "Leave it")).toBeHidden();
  await open(page, "Results");
  for (const [match, score] of [
    ["M1", "15-9 15-9"],
    ["M2", "9-15 9-15"],
    ["M3", "15-9 15-9"],
  ])
    await typeResult(page, match, score);
  await open(page, "Draws");
  await button(page, "Draw lots now").click();
  await expect(page.getByText("so lots set their order").first()).toBeVisible();
  await expect(page.getByRole("heading", { name: "Champion · Social singles" })).toBeVisible();
});

test("a partner is swapped, a duplicate merged, a link sent as a message, and the tournament copied", async ({
  demo,
  device,
}) => {
  const page = await device({ permissions: ["clipboard-read"] });
  await enterDemo(page, demo.url, "Organizer");
  await open(page, "Entries");
  await page.getByRole("link", { name: "Men’s doubles", exact: true }).click();
  await button(page, "Change Kwame Boateng / Lim Zhi Hao").click();
  await button(page, "Change players…").click();
  await page
    .getByRole("region", { name: /^Change Kwame/ })
    .getByRole("combobox", { name: "Partner" })
    .fill("K. Morimoto");
  await page.keyboard.press("Enter");
  await button(page, "Save players").click();
  await expect(page.getByText("Kwame Boateng / K. Morimoto", { exact: true })).toBeVisible();

  await open(page, "Players");
  await button(page, "Edit K. Morimoto").click();
  await button(page, "Merge…").click();
  await page.getByRole("combobox", { name: "Record to keep" }).fill("kenji");
  await page.getByRole("option", { name: /Kenji Morimoto/ }).click();
  await button(page, "Merge for good").click();
  await expect(button(page, "Edit K. Morimoto")).toBeHidden();

  await open(page, "Check-in");
  await expect(page.getByText("Men’s singles · Men’s doubles with Kwame Boateng")).toBeVisible();
  await button(page, "Link for Kenji Morimoto").click();
  await button(page, "Copy message").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Kenji Morimoto, here is .* http.*\/link#\S+$/,
  );

  await page.getByTitle("Switch tournament").click();
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Tournament name").fill("Next year");
  await expect(button(page, "Start tournament")).toBeEnabled();
  await page.getByLabel("Start from").selectOption({ index: 1 });
  await button(page, "Start tournament").click();
  await expect(page.getByRole("link", { name: "Add entries" })).toHaveCount(5);
  await expect(syncStrip(page)).toContainText("Saved");
});
