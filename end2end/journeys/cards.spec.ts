import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { decode } from "../support/apng";
import { PHONE, expect, test } from "../support/fixtures";
import { button, enterDemo, hydrated, open, syncStrip } from "../support/steps";

interface Point {
  x: number;
  y: number;
}

const corner = (page: Page) => button(page, "Pick up a card");
const lit = (page: Page) => page.locator("[data-lit][data-person]");
const hand = (page: Page) => page.getByTestId("hand");
const collected = async (page: Page) => parseInt(await page.getByTestId("collected").innerText());
const pending = async (page: Page) => parseInt(await page.getByText(/cards? to place/).innerText());

async function middle(target: Locator): Promise<Point> {
  const box = (await target.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function openAlbum(page: Page, url: string): Promise<void> {
  await enterDemo(page, url, "Player");
  await open(page, "Album");
  await page.emulateMedia({ reducedMotion: "no-preference" });
}

async function slotInView(page: Page): Promise<Point> {
  await expect(lit(page)).toBeVisible();
  await expect(page.locator("[data-turning]")).toHaveCount(0);
  return middle(lit(page));
}

test("a pack opens a card at a time", async ({ demo, device }) => {
  const page = await device(PHONE);
  await openAlbum(page, demo.url);
  await button(page, "Open a pack").tap();
  const faceDown = button(page, "Turn over a card");
  for (let left = await faceDown.count(); left > 0; left--) {
    // A face-down card hovers, so it never holds still.
    await faceDown.first().tap({ force: true });
    await expect(page.getByRole("dialog")).toContainText(/NEW|repeats/);
    await button(page, "Continue").tap();
    await expect(faceDown).toHaveCount(left - 1);
  }
  await button(page, "Done").tap();
  await expect(syncStrip(page)).toContainText("Saved");
});

test("cards are placed by mouse and keyboard, and stay placed", async ({ demo, device }) => {
  const page = await device();
  await openAlbum(page, demo.url);
  const before = await pending(page);
  await page.getByLabel("Page", { exact: true }).selectOption({ label: await clubNight(page) });
  await corner(page).scrollIntoViewIfNeeded();
  const lift = async () => {
    const { x, y } = await middle(corner(page));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 30, y - 30);
  };

  // The club night's page is full, so the album turns to another.
  await lift();
  await slotInView(page);
  await expect(page.getByRole("heading", { name: "All comers" })).toBeHidden();
  await expect(hand(page)).toHaveCSS("scale", "1.2");
  await page.mouse.up();
  await expect(hand(page)).toHaveCount(0);
  expect(await pending(page)).toBe(before);

  await lift();
  const { x, y } = await slotInView(page);
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
  await expect(hand(page)).toHaveCount(0);
  expect(await pending(page)).toBe(before - 1);
  await page.mouse.click(x, y);
  await expect(page.getByRole("dialog")).toContainText("Against them");
  await page.keyboard.press("Escape");

  await corner(page).press("Enter");
  await expect(lit(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(corner(page)).toBeFocused();
  expect(await pending(page)).toBe(before - 2);

  await button(page, "Place all").click();
  await expect(corner(page)).toBeHidden();
  await expect(syncStrip(page)).toContainText("Saved");
  const all = await collected(page);
  await page.reload();
  await hydrated(page);
  expect(await collected(page)).toBe(all);
  await expect(corner(page)).toBeHidden();
});

test("a cancelled touch is a wrong drop, and a finished one places the card", async ({ demo, device }) => {
  const page = await device(PHONE);
  await openAlbum(page, demo.url);
  const [before, chromium] = [await pending(page), await page.context().newCDPSession(page)];
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  for (const [type, placed] of [
    ["touchCancel", 0],
    ["touchEnd", 1],
  ] as const) {
    const start = await middle(corner(page));
    await chromium.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    await chromium.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: start.x - 40, y: start.y }],
    });
    await chromium.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [await slotInView(page)],
    });
    await chromium.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
    await expect(hand(page)).toHaveCount(0);
    expect(await pending(page)).toBe(before - placed);
  }
});

test("a turning leaf does not stretch the page", async ({ demo, device }) => {
  const page = await device();
  await openAlbum(page, demo.url);
  const sizes = await button(page, "Next page").evaluate(async (next: HTMLElement) => {
    const [seen, root] = [new Set<string>(), document.documentElement];
    next.click();
    await new Promise(requestAnimationFrame);
    const turn = document.querySelector("[data-turning] > *")!.getAnimations()[0]!;
    for (let tenth = 0; tenth <= 10; tenth++) {
      turn.currentTime = (Number(turn.effect!.getTiming().duration) * tenth) / 10;
      seen.add(`${root.scrollWidth} by ${root.scrollHeight}`);
    }
    return [...seen];
  });
  expect(sizes).toHaveLength(1);
});

function clubNight(page: Page): Promise<string> {
  return page.getByRole("option", { name: /All comers/ }).innerText();
}

function styles(target: Locator, pseudo: string | null, ...names: string[]): Promise<string[]> {
  return target.evaluate(
    (element, asked) =>
      asked.names.map((name) => getComputedStyle(element, asked.pseudo).getPropertyValue(name)),
    { pseudo, names },
  );
}

test("each tier has its finish", async ({ demo, device }) => {
  const page = await device();
  await openAlbum(page, demo.url);
  await page.getByLabel("Page", { exact: true }).selectOption({ label: await clubNight(page) });
  const card = (tier: number) => page.locator(`[data-person] > [data-tier="${tier}"]`).first();
  const diamond = (tier: number) => card(tier).getByRole("img", { name: /^Tier/, includeHidden: true });
  await expect(card(0)).toBeVisible();
  await expect(diamond(0)).toHaveCount(0);
  for (const [tier, colour, edge, filled] of [
    [1, "#d46a1a", "#f0a050", "0100"],
    [2, "#b82020", "#e85050", "1100"],
    [3, "#7b2d8e", "#b860d0", "1110"],
    [4, "#1a6af0", "#60b0ff", "1111"],
  ] as const) {
    expect(await styles(diamond(tier), null, "--tier", "--edge", "width", "top", "left", "gap")).toEqual([
      colour,
      edge,
      "19px",
      "78.5px",
      "600px",
      "2px",
    ]);
    const quadrants = await diamond(tier)
      .locator("i")
      .evaluateAll((all) => all.map((it) => +it.hasAttribute("data-filled")).join(""));
    expect(quadrants).toBe(filled);
  }
  expect(await styles(card(3).locator("header"), "::after", "width")).toEqual(["540px"]);
  expect(await styles(card(4).locator("header"), "::after", "width", "opacity")).toEqual(["2400px", "0.28"]);
  expect(await styles(card(4).locator("b").last(), null, "width", "border-bottom")).toEqual([
    "35px",
    "3px solid rgb(201, 169, 78)",
  ]);
  expect(await card(4).evaluate((it) => it.getAnimations({ subtree: true }).length)).toBe(0);

  await card(4).click();
  const timings = await page
    .getByRole("dialog")
    .getByTestId("card")
    .evaluate((it) =>
      it
        .getAnimations({ subtree: true })
        .map(({ effect }) => `${effect?.getTiming().duration}${effect?.getTiming().delay || ""}`),
    );
  const bars = ["1600", "1600-250", "1600-500", "1600-750", "1600-1000", "1600-1250"];
  expect(timings.toSorted()).toEqual([...bars, "2000", "2000", "2000", "2000", "6000"].toSorted());
});

test("a card is saved as a picture, and as a loop of eight different frames", async ({ demo, device }) => {
  const page = await device();
  await openAlbum(page, demo.url);
  for (const [name, count] of [
    ["Save picture", 1],
    ["Save animation", 8],
  ] as const) {
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 60_000 }),
      button(page, name).click(),
    ]);
    const { size, frames } = await decode(page, await readFile(await download.path()));
    expect([size, frames.length, new Set(frames).size]).toEqual([[1200, 600], count, count]);
  }
});
