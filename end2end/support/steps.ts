import { type Locator, type Page, expect, test } from "@playwright/test";

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

export const syncStrip = (page: Page): Locator => page.getByTestId("sync");

/** A journey that is declared for each of these presses its controls in that way. */
export const WAYS = ["@pointer", "@keyboard"];

/** Which key brings the focus nearer to a control, or nothing once it is there. */
function keyTowards(target: Element): string | undefined {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  if (target.matches("[type=radio]") && target.closest("fieldset")?.contains(focused)) return "ArrowDown";
  const isPast =
    focused !== null && target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isPast ? "Shift+Tab" : "Tab";
}

export async function press(target: Locator): Promise<void> {
  if (!test.info().tags.includes("@keyboard")) return target.click();
  const { keyboard } = target.page();
  await expect(target).toBeVisible();
  for (let presses = 0, key; (key = await target.evaluate(keyTowards)); presses++) {
    expect(presses, `${target} is within reach`).toBeLessThan(200);
    await keyboard.press(key);
  }
  const isLink = await target.evaluate((it) => it.matches("a, button, summary"));
  if (isLink || (await target.evaluate((it) => it.matches("[type=radio], [type=checkbox]"))))
    await keyboard.press(isLink ? "Enter" : "Space");
}

export async function hydrated(page: Page): Promise<void> {
  await page.waitForLoadState();
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
}

export async function open(page: Page, screen: string): Promise<void> {
  const menu = page.getByRole("navigation", { name: "Main" });
  if (!(await menu.isVisible())) await press(button(page, "Menu"));
  await press(menu.getByRole("link", { name: new RegExp(`^${screen}`) }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(screen);
}

export async function enterDemo(page: Page, url: string, role: string): Promise<void> {
  await page.goto(url);
  await press(page.getByRole("button", { name: new RegExp(`^${role}`) }));
  await expect(syncStrip(page)).toBeVisible();
  await hydrated(page);
}

/** Gives the organizer's personal link. */
export async function startClub(page: Page, hostLink: string): Promise<string> {
  await page.goto(hostLink);
  await hydrated(page);
  await page.getByLabel("Tournament name").fill("Winter Open");
  await page.getByLabel("Your name").fill("Ingrid Castellanos");
  await page.getByLabel("Your club").fill("Eastquay");
  await press(button(page, "Start tournament"));
  return saveLink(page);
}

export async function saveLink(page: Page): Promise<string> {
  await expect(page.getByRole("heading", { name: "Save this link" })).toBeVisible();
  const link = await page.locator("code").innerText();
  await press(page.getByRole("link", { name: "I have saved it" }));
  await expect(syncStrip(page)).toBeVisible();
  await hydrated(page);
  return link;
}

export async function invite(page: Page, role: string, label: string): Promise<string> {
  await open(page, "Links and roles");
  await page.getByLabel("Role").selectOption(role);
  await page.getByLabel("Label").fill(label);
  await press(button(page, "Issue link"));
  await expect(page.getByRole("heading", { name: `Invitation for ${label}` })).toBeVisible();
  return page.locator("code").innerText();
}

export const scoreField = (page: Page, match: string): Locator => page.getByLabel(`Score of ${match},`);

/** By keyboard alone, as at a desk. */
export async function typeResult(page: Page, match: string, score: string): Promise<void> {
  await expect(scoreField(page, match)).toBeAttached();
  await page.getByRole("searchbox").fill(match);
  await page.keyboard.press("Enter");
  await expect(scoreField(page, match)).toBeFocused();
  await page.keyboard.type(score);
  await page.keyboard.press("Enter");
}

export async function firstReady(page: Page): Promise<string> {
  const field = page.getByText(/^Score of M\d+/).first();
  return /M\d+/.exec((await field.textContent()) ?? "")?.[0] ?? "";
}
