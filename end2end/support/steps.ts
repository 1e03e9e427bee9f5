import { type Locator, type Page, expect } from "@playwright/test";

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

export const syncStrip = (page: Page): Locator => page.getByTestId("sync");

export async function hydrated(page: Page): Promise<void> {
  await page.waitForLoadState();
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
}

export async function open(page: Page, screen: string): Promise<void> {
  const menu = page.getByRole("navigation", { name: "Main" });
  if (!(await menu.isVisible())) await button(page, "Menu").click();
  await menu.getByRole("link", { name: new RegExp(`^${screen}`) }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(screen);
}

export async function enterDemo(page: Page, url: string, role: string): Promise<void> {
  await page.goto(url);
  await page.getByRole("button", { name: new RegExp(`^${role}`) }).click();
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
  await button(page, "Start tournament").click();
  return saveLink(page);
}

export async function saveLink(page: Page): Promise<string> {
  await expect(page.getByRole("heading", { name: "Save this link" })).toBeVisible();
  const link = await page.locator("code").innerText();
  await page.getByRole("link", { name: "I have saved it" }).click();
  await expect(syncStrip(page)).toBeVisible();
  await hydrated(page);
  return link;
}

export async function invite(page: Page, role: string, label: string): Promise<string> {
  await open(page, "Links and roles");
  await page.getByLabel("Role").selectOption(role);
  await page.getByLabel("Label").fill(label);
  await button(page, "Issue link").click();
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
