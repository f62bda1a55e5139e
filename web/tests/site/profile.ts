// A browser that keeps its files on a real disk, and can be started again. A test's usual one is a private window.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { chromium as executablePath } from "../../playwright.config";
import { test as base } from "../fixture";
import type { SiteServer } from "./server";

export interface Profile {
  /** Closes the browser if it is open, and starts it again. */
  start(options?: Parameters<typeof chromium.launchPersistentContext>[1]): Promise<Page>;
}

export const test = base.extend<{ site: SiteServer; profile: Profile }>({
  site: ({ server }, use) => use(server as SiteServer),
  profile: async ({ site }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "sandtable-browser-"));
    let context: BrowserContext | undefined;
    await use({
      async start(options) {
        await context?.close();
        context = await chromium.launchPersistentContext(folder, { executablePath, ...options });
        await context.addInitScript(() => localStorage.setItem("pace", "0"));
        site.use(context);
        return context.pages()[0] ?? context.newPage();
      },
    });
    await context?.close();
    rmSync(folder, { recursive: true });
  },
});
