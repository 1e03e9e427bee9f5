import { type BrowserContextOptions, type Page, test as base, expect } from "@playwright/test";
import { Server } from "./server";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

interface Fixtures {
  server: Server;
  demo: Server;
  /** A new browser. Any error on its console fails the test. */
  device: (options?: BrowserContextOptions) => Promise<Page>;
  /** Chromium logs every refused or failed request. Tests that cause them on purpose say so. */
  failsRequests: boolean;
}

function running(command: "serve" | "demo") {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  return async ({}, use: (server: Server) => Promise<void>): Promise<void> => {
    const server = await new Server(command).start();
    await use(server);
    await server.remove();
  };
}

export const test = base.extend<Fixtures>({
  failsRequests: [false, { option: true }],
  server: running("serve"),
  demo: running("demo"),
  device: async ({ browser, failsRequests }, use) => {
    const errors: string[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        const isExpected =
          failsRequests && /^(Failed to load resource|TypeError: Failed to fetch)/.test(message.text());
        if (["error", "warning"].includes(message.type()) && !isExpected) errors.push(message.text());
      });
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
