// The after-action report: reading it, rewriting it and taking it away.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { button, expectAccessible, type Server, test } from "./fixture";

const MINE = "<b>Rain</b> & mud";

async function open(page: Page, server: Server): Promise<void> {
  await server.call("POST", "games", {
    scenario: "agincourt",
    seed: "3",
    players: { english: "drill" },
    battles: "quick",
  });
  await page.goto(server.origin);
  await button(page, /^Report, rename/).click();
  await page.getByRole("link", { name: "Write a report" }).click();
  await expect(page.getByRole("heading", { name: "The result" })).toBeVisible();
}

test("a report is put in the player's words, and copied with its pictures", async ({ page, server, context }) => {
  await open(page, server);
  await button(page, /^Change “Henry V led/).click();
  await page.getByLabel("Your words").fill(MINE);
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByLabel("Your words")).toBeHidden();
  await button(page, "Change picture 1").click();
  await button(page, "Leave it out").click();
  await expect(page.getByText("Left out")).toBeVisible();
  await page.reload();
  await expect(page.getByText(MINE, { exact: true })).toBeVisible();

  await context.grantPermissions(["clipboard-read"]);
  await button(page, "Copy the text for a blog").click();
  await expect(page.getByRole("status")).toContainText("Copied");
  const copied = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0]?.getType("text/html"))?.text(),
  );
  expect(copied).toContain("<p>&lt;b&gt;Rain&lt;/b&gt; &amp; mud</p>");
  expect(copied).toContain("[Picture 1. ");
  expect(copied).not.toContain("The position at the start");

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save pictures and Markdown").click(),
  ]);
  const { "report.md": markdown, ...pictures } = unzipSync(readFileSync(await saved.path()));
  const named = Buffer.from(markdown ?? [])
    .toString()
    .match(/pictures\/\d+\.png/g);
  expect(Object.keys(pictures)).toEqual(named);
  expect(named).toHaveLength(await page.locator(".story img").count());
  const first = Buffer.from(pictures["pictures/01.png"] ?? []);
  expect([first.toString("latin1", 1, 4), first.readUInt32BE(16)]).toEqual(["PNG", 1600]);

  await button(page, /^Change “<b>Rain/).click();
  await button(page, "Use Sandtable's words").click();
  await expect(page.getByText(/^Henry V led/)).toBeVisible();
});

test("a report covers some days, one battle, or all since the last", async ({ page, server }) => {
  await open(page, server);
  await page.getByLabel("One battle").check();
  await page.getByRole("combobox", { name: "Battle" }).selectOption("1");
  await expect(page.getByRole("heading", { name: /^Battle \d/ })).toHaveText([/^Battle 1/]);
  await page.getByLabel("Every day").check();
  await page.getByLabel("Some days").check();
  await page.getByLabel("To day").selectOption("4");
  await expect(page.getByRole("heading", { name: /^Day/ }).last()).toHaveText(/ 4$/);
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    server.nextRequest(page, /report\/mark/),
    button(page, "Save as a web page").click(),
  ]);
  const file = readFileSync(await saved.path(), "utf8");
  expect(file).not.toContain("The result");
  expect(file).toMatch(/<h2[^>]*>Days? 1/);
  await page.getByLabel("Since the last report").check();
  await expect(page.getByRole("heading", { name: /^Day/ }).first()).toHaveText(/^Days? 5/);
});

test("words in a box that is still open are in whatever is taken away", async ({ page, server, context }) => {
  await open(page, server);
  await context.grantPermissions(["clipboard-read"]);
  const saved = async (action: string) => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(action).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  const rewrite = async (start: string, words: string) => {
    await button(page, new RegExp(`^Change “${start}`)).click();
    await page.getByLabel("Your words").fill(words);
  };
  await rewrite("Henry V led", "First thoughts");
  expect(await saved("Save as a web page")).toContain("First thoughts");
  await rewrite("First", "Second thoughts");
  await button(page, "Copy the text for a blog").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("Second thoughts");
  await expect(page.getByRole("status")).toContainText("Copied");
  await rewrite("Second", "Third thoughts");
  expect(await saved("Save pictures and Markdown")).toContain("Third thoughts");
  await rewrite("Third", "Last thoughts");
  await page.goBack();
  await expect.poll(async () => JSON.stringify(await server.call("GET", "games/1/report"))).toContain("Last thoughts");
});
