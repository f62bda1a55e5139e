// The manual, inside the app.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import type { Listed } from "../src/types";
import { button, expectAccessible, test } from "./fixture";

const manual = (page: Page) => page.getByRole("dialog", { name: "Manual" });
const link = (page: Page, name: string) => manual(page).getByRole("link", { name, exact: true }).first();
const heading = (page: Page, name: string) => manual(page).getByRole("heading", { name, exact: true });

test("the manual is read on a phone from a game, by its links and its search", async ({ page, server }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await server.open(page, { scenario: "pig" });
  await button(page, "Rules").click();
  await page.getByRole("link", { name: "In the manual" }).click();
  await expect(heading(page, "Pig")).toBeVisible();

  await link(page, "Contents").click();
  await expectAccessible(page);
  const { scenarios } = await server.call<{ scenarios: Listed[] }>("GET", "scenarios");
  for (const rules of new Set(scenarios.map(({ rules }) => rules)))
    await expect(manual(page).locator(`[href="#/manual?page=rules/${rules}"]`)).toHaveCount(1);

  await page.getByLabel("Search the manual").fill("CAMPAIGN’S battle rules");
  await link(page, "Making scenarios: A campaign's battle rules").click();
  await expect(heading(page, "A campaign's battle rules")).toBeInViewport();
  expect(
    await manual(page)
      .getByRole("main")
      .evaluate((main) => main.scrollWidth - main.clientWidth),
  ).toBe(0);
  await link(page, "cards").click();
  await expect(heading(page, "In a campaign's battles")).toBeInViewport();
  await page.goBack();
  await expect(link(page, "cards")).toBeInViewport();
  await page.goBack();
  await expect(page.getByLabel("Search the manual")).toHaveValue("CAMPAIGN’S battle rules");

  await link(page, "Back to my game").click();
  await expect(page).toHaveURL(/#\/game\/1$/);
  await expect(page.getByRole("dialog", { name: "Rules" })).toBeVisible();
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright takes the fixtures that a test needs from this pattern
test("the build lists new pages, unlinks what the app lacks, and fails on a dead link", ({}, info) => {
  const tool = info.outputPath("manual.cjs");
  const entry = fileURLToPath(new URL("../tools/manual.ts", import.meta.url));
  buildSync({ entryPoints: [entry], bundle: true, platform: "node", outfile: tool });
  function build(text: string) {
    const files = {
      "README.md": "| Scenario | Game |\n|-|-|\n\n| For players | What |\n|-|-|\n| [Z](docs/z.md) | First |\n",
      "docs/a.md": `# A\n\n${text}\n`,
      "docs/z.md": "# Z\n\n## It's `here`\n",
      "docs/architecture.md": "# For programmers\n",
      "docs/rules/pig.md": "# Pig\n",
    };
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(info.outputDir, name)), { recursive: true });
      writeFileSync(join(info.outputDir, name), content);
    }
    return spawnSync(process.execPath, [tool, info.outputDir, info.outputPath("manual.json")], { encoding: "utf8" });
  }
  const links = "[in](z.md#its-here) [plain](architecture.md) [out](https://example.org/) <b>";
  expect(build(`${links}\n\n| N |\n|--:|\n| 1 |`).stderr).toBe("");
  const { contents, pages } = JSON.parse(readFileSync(info.outputPath("manual.json"), "utf8"));
  expect(contents[0].entries).toEqual([
    { page: "z", about: "First" },
    { page: "a", about: "" },
  ]);
  const { html } = pages[0].sections[0];
  expect(html).toContain(
    '<a href="#/manual?page=z&amp;at=its-here">in</a> plain <a href="https://example.org/" target="_blank" rel="noreferrer">out</a> &lt;b&gt;',
  );
  expect(html).toContain('<td class="align-right">');
  expect(build("[a](gone.md) [b](z.md#gone)")).toMatchObject({
    status: 1,
    stderr: "docs/a.md: gone.md leads nowhere.\ndocs/a.md: z.md#gone leads nowhere.\n",
  });
});
