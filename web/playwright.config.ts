import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { site } from "./tests/site/host";

// The headless shell is the same engine without the browser's windows, and takes less of the processor.
const folders = (process.env.PATH ?? "").split(delimiter);
export const chromium =
  process.env.CHROMIUM ??
  ["chromium-headless-shell", "chromium"]
    .flatMap((program) => folders.map((folder) => join(folder, program)))
    .find(existsSync);

export default defineConfig({
  testDir: "tests",
  ...(site ? { grepInvert: /@server/ } : { testIgnore: "site/*" }),
  outputDir: "../build/browser-tests",
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "line",
  use: {
    screenshot: "only-on-failure",
    actionTimeout: 20_000,
    viewport: { width: 1024, height: 768 },
    // Keeping the site for use with no network takes a while, and only tests/site/offline.spec.ts needs it.
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromium },
  },
});
