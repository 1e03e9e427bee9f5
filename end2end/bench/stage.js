// The tournament that the benchmark has built, and a browser to open it with.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {{size: string, tokens: Record<string, string>, page: string, screens: string}} */
export const stage = JSON.parse(process.env.SMASHDAY_STAGE ?? "");

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: onPath.find(existsSync),
  args: ["--no-proxy-server"],
});

/** With an empty cache. Without a GPU the drifting glows would take a core, so motion is off.
 * A service worker would hide the size of what it fetches.
 * @param {string} role @param {number} width @returns {Promise<Page>} */
export function device(role, width) {
  const extraHTTPHeaders = { authorization: `Bearer ${stage.tokens[role]}` };
  return browser.newPage({
    viewport: { width, height: 844 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    extraHTTPHeaders,
  });
}

/** @param {Page} page @returns {Promise<unknown>} */
export const hydrated = (page) => page.locator("html[data-hydrated]").waitFor({ state: "attached" });

/** @param {string[][]} rows Each a measure, its figure and its target. */
export async function report(rows) {
  await browser.close();
  console.log(JSON.stringify(rows));
}
