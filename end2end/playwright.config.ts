import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default defineConfig({
  testDir: "journeys",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1440, height: 900 },
    // Without a GPU, the drifting glows would take a whole core for each open page.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: onPath.find((path) => existsSync(path)),
      // A hall's address is plain HTTP and not localhost, so the browser withholds its secure features.
      args: ["--host-resolver-rules=MAP hall.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
