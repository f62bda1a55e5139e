// A browser that cannot run the client says why, and is never a blank page.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, test } from "./fixture";

const notice = (page: Page) => page.locator("#not-started");
const source = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").replace(/\s+/g, " ");
const refuse = (what: string) =>
  `const supports = CSS.supports; CSS.supports = (text) => !text.includes("${what}") && supports(text)`;

const LACKS = [
  "delete HTMLScriptElement.prototype.noModule",
  "delete HTMLDialogElement.prototype.showModal",
  "delete window.ResizeObserver",
  "delete Array.prototype.at",
  "delete Object.hasOwn",
  "delete window.CSS",
  refuse("dvh"),
  refuse(":has"),
];

test("a browser that lacks a feature is told what it needs, and may try anyway", async ({ page, server }) => {
  await page.addInitScript(LACKS.map((lack, index) => `if (location.search === "?${index}") { ${lack} }`).join("\n"));
  for (const index of LACKS.keys()) {
    await page.goto(`${server.origin}/?${index}`);
    await expect(page.getByText("This browser is too old")).toBeVisible();
    await expect(page.locator("#app")).toBeEmpty();
  }
  await expectAccessible(page);
  const versions = [...(await notice(page).innerText()).matchAll(/(Safari|Chrome|Edge|Firefox) ([\d.]*\d)/g)];
  expect(versions).toHaveLength(4);
  for (const [both, name = "", version] of versions) {
    expect(source("docs/installing.md")).toContain(both);
    expect(source("cmake/web.cmake")).toContain(`${name.toLowerCase()}${version}`);
  }

  await button(page, "Try it anyway").click();
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("link", { name: "Collection" })).toBeVisible();
});

test("a script that is missing, cannot be read or fails is told of", async ({ page, server }) => {
  server.expectedErrors.push(/ERR_FAILED|SyntaxError|Unexpected|no such thing/);
  const cases: [string, string | null, RegExp][] = [
    ["main.js", null, /could not be fetched/],
    ["chunk-*.js", null, /could not be fetched/],
    ["main.js", "let a = #;", /could not run it/],
    ["main.js", "throw new Error('no such thing')", /could not run it.*no such thing/s],
    ["start.js", null, /If this stays/],
  ];
  for (const [file, body, words] of cases) {
    await page.route(`**/${file}`, (route) =>
      body ? route.fulfill({ body, contentType: "text/javascript" }) : route.abort(),
    );
    await page.goto(server.origin);
    await expect(notice(page)).toBeVisible();
    await expect(notice(page)).toContainText(words, { useInnerText: true });
    await page.unrouteAll();
  }
});

test("a fault in drawing a page leaves a way home @server", async ({ page, server }) => {
  server.expectedErrors.push(/TypeError/);
  await page.route("**/api/games/1?*", (route) => route.fulfill({ json: { game: "1", revision: 1, steps: [] } }));
  await page.goto(`${server.origin}/#/game/1`);
  await expect(page.getByRole("heading", { name: "This page cannot be shown" })).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: "Collection" })).toBeVisible();
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says to turn it on", async ({ page, server }) => {
    await page.goto(server.origin);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("#slow")).toBeHidden();
  });
});
