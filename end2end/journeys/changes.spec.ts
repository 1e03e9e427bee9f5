import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { PHONE, expect, test } from "../support/fixtures";
import { button, enterDemo, hydrated, open, startClub, syncStrip, typeResult } from "../support/steps";

const SEVEN = ["Ana Lim", "Bo Chen", "Cara Diaz", "Dev Patel", "Eli Stone", "Fay Wong", "Gus Berg"];
const ENTRY_FILES = join(process.env.SMASHDAY_REFERENCE_DATA ?? "/nowhere", "entries");

async function paste(page: Page, text: string): Promise<void> {
  await open(page, "Import");
  await page.getByLabel("Paste from").fill(text);
  await button(page, "Preview").click();
}

test("import, draw, a late entry, and a wrong winner found two rounds later", async ({ server, device }) => {
  const page = await device();
  await startClub(page, server.hostLink);
  await paste(page, ["Who\tEvent\tName", ...SEVEN.map((name) => `${name}\tOpen singles\tQuay`)].join("\n"));
  await page.getByRole("combobox", { name: "Who" }).selectOption("Name, or pair");
  await page.getByRole("combobox", { name: /^Name/ }).selectOption("Affiliation");
  await expect(
    page.getByText("7 people new to the roster, and 0 rows to look at. Creates Open singles."),
  ).toBeVisible();
  await expect(page.getByText("Adds Gus Berg to the roster. Enters Open singles.")).toBeVisible();
  await button(page, "Import").click();
  await expect(page.getByText("Imported 7 entries and 7 new people.")).toBeVisible();

  await open(page, "Draws");
  await expect(page.getByRole("button", { name: /^6 matches Knockout/i })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await button(page, "Make a private draft").click();
  await button(page, "Swap…").click();
  const line = (number: number) => page.getByRole("button", { name: new RegExp(`^Line ${number}\\b`, "i") });
  const on = async (number: number) => {
    const text = await line(number).innerText();
    return SEVEN.find((name) => text.includes(name)) ?? "";
  };
  const [third, fifth, eighth] = [await on(3), await on(5), await on(8)];
  await line(3).dragTo(line(5));
  await expect(line(3)).toContainText(fifth);
  await line(5).press("Enter");
  await line(8).press("Enter");
  await expect(line(8)).toContainText(third);
  await expect(line(5)).toContainText(eighth);
  const top = await on(1);
  await button(page, "Publish the draw").click();

  await open(page, "Entries");
  await expect(
    page.getByText(`A late entry takes line 2, and plays ${top} in place of a bye.`),
  ).toBeVisible();
  await page.getByRole("combobox", { name: "Player" }).fill("Hal Late");
  await page.keyboard.press("Enter");

  await open(page, "Results");
  for (const match of ["M7", "M1", "M2", "M3", "M4", "M5", "M6"]) await typeResult(page, match, "15-9 15-9");
  await button(page, "Correct M7").click();
  await button(page, "Other way round").click();
  await button(page, "Correct…").click();
  await expect(page.getByText("This reaches 2 later results")).toBeVisible();
  await page.getByLabel("Reason").fill("Typed the wrong way round");
  await button(page, "Replay from there").click();
  for (const match of ["M4", "M6"]) await typeResult(page, match, "15-9 15-9");

  await open(page, "Settings");
  await button(page, "Close the tournament…").click();
  await button(page, "Close it").click();
  await page.getByRole("link", { name: "See the winners" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Champion" })).toContainText("Hal Late");

  await open(page, "History");
  await expect(page.getByText(`Corrected M7 in Open singles: Hal Late beat ${top}`).first()).toBeVisible();
  await button(page, "Reverse: Closed the tournament").click();
  await button(page, "Reverse").click();
  await expect(page.getByText("Reopened the tournament.")).toBeVisible();

  await open(page, "Export");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByLabel("Results as XLSX").click(),
  ]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual(["results.xlsx", null]);
});

test.describe(() => {
  test.use({ failsRequests: true });

  test("a stranger signs up without scripts, is approved, and is checked in", async ({ demo, device }) => {
    const [desk, entrant] = [await device(), await device({ ...PHONE, javaScriptEnabled: false })];
    await enterDemo(desk, demo.url, "Co-organizer");
    await open(desk, "Sign-up");
    await entrant.goto(await desk.locator("code").innerText());
    await entrant.getByLabel("Your name").fill("Zoë Marsh");
    await entrant.getByRole("checkbox", { name: /^Mixed doubles/ }).check();
    await entrant.getByLabel("Partner in Mixed doubles").fill("Ian Moss");
    await button(entrant, "Send my entry").click();
    await expect(entrant.getByRole("alert")).toContainText("Give a phone number");
    await entrant.getByLabel("Phone").fill("0161 496 0000");
    await button(entrant, "Send my entry").click();
    const link = await entrant.getByRole("link", { name: /link#/ }).innerText();

    const phone = await device(PHONE);
    await phone.goto(link);
    await expect(phone.getByRole("heading", { name: "Waiting for approval" })).toBeVisible();
    await button(desk, "Approve Zoë Marsh").click();
    await open(desk, "Check-in");
    await desk.getByRole("searchbox").fill("zoe");
    await expect(
      desk.getByText("Mixed doubles with Ian Moss (not here yet), on the waiting list"),
    ).toBeVisible();
    await button(desk, "Check in Zoë Marsh").click();
    await expect(button(desk, "Check in Zoë Marsh")).toHaveAttribute("aria-pressed", "true");

    await phone.reload();
    await button(phone, "Sign in on this device").click();
    await expect(phone.getByRole("button", { name: "Zoë Marsh Player" })).toBeVisible();
  });
});

test("a reserve steps in, and an erased person leaves a neutral label", async ({ demo, device }) => {
  const page = await device();
  await enterDemo(page, demo.url, "Organizer");
  await open(page, "Entries");
  await page.getByRole("link", { name: "Mixed doubles" }).click();
  await button(page, /^Change Mele Tuiasosopo/).click();
  await button(page, /^Let Ruth Abebe .* step in…/).click();
  await button(page, "Replace").click();
  await expect(page.getByText("Withdrawn", { exact: true })).toBeVisible();
  await expect(page.getByText("Waiting list", { exact: true })).toBeHidden();

  await open(page, "Players");
  await button(page, "Edit Rasmus Vestergaard").click();
  await button(page, "Erase…").click();
  await button(page, "Erase for good").click();
  await expect(syncStrip(page)).toContainText("Saved");
  await open(page, "Results");
  await expect(page.getByText("Former player 1").first()).toBeVisible();
  await expect(page.getByText("Rasmus")).toHaveCount(0);
});

test("one entry list saved in eight ways gives its four pairs", async ({ server, device }) => {
  test.skip(!existsSync(ENTRY_FILES), "needs SMASHDAY_REFERENCE_DATA");
  const page = await device();
  for (const file of readdirSync(ENTRY_FILES)) {
    await page.goto("about:blank");
    await startClub(page, server.hostLink);
    await open(page, "Import");
    await hydrated(page);
    await page.getByLabel("Choose a file").setInputFiles(join(ENTRY_FILES, file));
    await expect(page.getByRole("combobox", { name: "Answer" })).toHaveCount(
      file === "form-responses.csv" ? 1 : 0,
    );
    await button(page, "Import").click();
    await expect(page.getByText("Imported 4 entries and 8 new people."), file).toBeVisible();
    await page.getByRole("link", { name: "See the entries" }).click();
    await expect(page.getByLabel("Seed of Ana Lim / Bo Tan"), file).toBeVisible();
  }
});
