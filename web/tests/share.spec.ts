// Sending a scenario, and receiving it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Listed } from "../src/types";
import { button, expectAccessible, pickFiles, type Server, test, umpire } from "./fixture";

const dialog = (page: Page) => page.getByRole("dialog");

async function ownNames(server: Server): Promise<string[]> {
  const { scenarios } = await server.call<{ scenarios: Listed[] }>("GET", "scenarios");
  return scenarios.filter(({ file }) => file).map(({ name }) => name);
}

test("a game's house rules go as a link, which is seen, added once, and played", async ({ page, server }) => {
  await page.addInitScript(() => {
    const share = async (data: ShareData) => void Object.assign(window, { shared: data.text });
    Object.assign(navigator, { canShare: () => true, share });
  });
  await server.open(page, { scenario: "pig", settings: await server.settingsWith("pig", { goal: 60 }) });
  const text = "<img src=x onerror=alert(1)>";
  await server.change("cards", { cards: { Rain: { text, when: "each turn", every: 9 } } });
  await umpire(page, "Share these rules");
  const link = await page.getByLabel("The link").inputValue();
  expect(link.startsWith(`${server.origin}/#/shared/`)).toBe(true);
  await expect(dialog(page)).toContainText("will not work for a friend");
  await button(page, "Send the link…").click();
  expect(await page.evaluate("shared")).toContain(link);
  await button(page, "Copy the link").click();

  await page.goto(link.slice(0, -9));
  await expect(dialog(page)).toContainText("cut short");
  await dialog(page).getByRole("textbox").press("ControlOrMeta+v");
  await button(page, "Look at it").click();
  for (const words of ["Based on Pig.", "now 60 (was 100)", text]) await expect(dialog(page)).toContainText(words);
  expect(await ownNames(server)).toEqual([]);
  await button(page, "Add").click();
  await expect(dialog(page)).toContainText("Added to your scenarios");

  await page.goto(link);
  await expect(dialog(page)).toContainText("You have this already");
  await expectAccessible(page);
  await button(page, "Play").click();
  await expect(page).toHaveURL(/#\/game\/2$/);
  expect(await server.call("GET", "games/2/scenario")).toMatchObject({
    settings: { goal: 60 },
    cards: { Rain: { text } },
  });
  expect(await ownNames(server)).toEqual(["pig-house-rules"]);
});

test("a scenario too long for a link goes as a file, which gets a name of its own", async ({ page, server }) => {
  const notes = Array.from({ length: 200 }, (_, line) => `# ${createHash("sha256").update(`${line}`).digest("hex")}\n`);
  await server.addScenario("club", `extends: outpost\n${notes.join("")}`);
  await server.addScenario("mine", "extends: club\ntitle: Tuesday\n");
  await page.goto(`${server.origin}/#/workshop`);
  await button(page, "The file of Tuesday").click();
  await button(page, "Share").click();
  await expect(dialog(page)).toContainText("too long to send safely");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
  await button(page, "Close").click();

  const buffer = Buffer.from(readFileSync(await download.path(), "utf8").replace("Tuesday", "Friday"));
  await pickFiles(button(page, "Upload a scenario"), { name: download.suggestedFilename(), mimeType: "", buffer });
  await expect(dialog(page)).toContainText("this one will be “mine-2”");
  await expect(dialog(page).locator(".caution")).toHaveCount(0);
  await expect(dialog(page).getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
  await button(page, "Add").click();
  await button(page, "Close").click();
  await expect(page.getByRole("link", { name: "Friday" })).toBeVisible();

  await button(page, "Paste a link").click();
  await dialog(page).getByRole("textbox").fill("https://example.org/");
  await button(page, "Look at it").click();
  await expect(dialog(page)).toContainText("not a link to a scenario");
});

test("Home takes a scenario's file at either of its buttons, and lists it first", async ({ page, server }) => {
  await page.goto(`${server.origin}/#/`);
  for (const [name, title, chooser] of [
    ["zulu.yaml", "Zulu", "Import a game"],
    ["yeomen.yaml.txt", "Yeomen", /^Restore/],
  ] as const) {
    await pickFiles(button(page, chooser), {
      name,
      mimeType: "",
      buffer: Buffer.from(`extends: pig\ntitle: ${title}`),
    });
    await button(page, "Add").click();
    await expect(dialog(page)).toContainText("Added to your scenarios");
    await button(page, "Close").click();
    await expect(page.locator(".card h3").first()).toHaveText(title);
  }
});
