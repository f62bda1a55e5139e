// Photos in notes and with a battle fought on the table.
import { expect, type Page } from "@playwright/test";
import type { PastBattle, Photo } from "../src/types";
import { button, expectAccessible, hurry, pickFiles, type Server, test, umpire } from "./fixture";

/** A file of some type, 2,000 by 1,000 pixels. */
async function picture(page: Page, type: "jpeg" | "webp") {
  const address = await page.evaluate((type) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1000 });
    canvas.getContext("2d")?.fillRect(0, 0, 1000, 500);
    return canvas.toDataURL(`image/${type}`);
  }, type);
  return {
    name: `table.${type}`,
    mimeType: `image/${type}`,
    buffer: Buffer.from(address.split(",")[1] ?? "", "base64"),
  };
}

/** With the note that a camera held on its side would add. */
function onItsSide<File extends { buffer: Buffer }>(file: File): File {
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return { ...file, buffer: Buffer.concat([file.buffer.subarray(0, 2), exif, file.buffer.subarray(2)]) };
}

const battlesOf = async (server: Server, game = "1") =>
  (await server.call<{ battles: PastBattle[] }>("GET", `games/${game}/battles`)).battles;

test("a note takes photos, which can be captioned and removed", async ({ page, server }) => {
  await server.open(page, { scenario: "agincourt" });
  await umpire(page, "Add a note or photos");
  await page.getByLabel("For the log").fill("Setting out");
  const letter = { name: "letter.jpg", mimeType: "image/jpeg", buffer: Buffer.from("Dear Sir") };
  await pickFiles(button(page, "Add photos"), [
    onItsSide(await picture(page, "jpeg")),
    letter,
    await picture(page, "webp"),
  ]);
  await expect(page.getByRole("alert")).toContainText("letter.jpg: That is not a picture");
  await page.getByLabel("Caption").first().fill("<b>Harfleur</b>");
  await button(page, "Add").click();
  await expect(page.locator(".log .gallery > button")).toHaveText(["<b>Harfleur</b>", "Add a caption"]);
  const { photos } = await server.call<{ photos: Photo[] }>("GET", "games/1/photos");
  expect(photos.map(({ width, height }) => `${width}x${height}`)).toEqual(["800x1600", "1600x800"]);

  await page.getByRole("button", { name: "Add a caption" }).click();
  await expect(page.locator(".whole-photo")).toHaveJSProperty("naturalWidth", 1600);
  await expectAccessible(page);
  await page.getByLabel("Caption").fill("The Somme");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "<b>Harfleur" }).click();
  await button(page, "Remove").click();
  await page.getByRole("dialog", { name: "Remove this photo?" }).getByRole("button", { name: "Remove" }).click();
  await expect(page.locator(".log .gallery > button")).toHaveText(["The Somme"]);
});

test("a table battle's casualties and photos come back with it, even from an export", async ({ page, server }) => {
  await hurry(page);
  await server.open(page, { scenario: "escape-to-the-ships", players: { english: "drill" }, battles: "table" });
  await page.getByText("Casualties and photos").click();
  await page.getByLabel("French casualties").fill("Two units of knights");
  await pickFiles(button(page, "Add photos"), await picture(page, "jpeg"));
  await expect(page.locator(".answers .gallery img")).toHaveCount(1);
  await page.reload();
  await expect(page.getByLabel("French casualties")).toHaveValue("Two units of knights");
  await page.getByLabel("Minor victory for the English").check();
  await button(page, "Enter the result").press("Enter");
  await expect.poll(() => battlesOf(server)).toHaveLength(1);

  const buffer = await server.file("games/1/export");
  await page.getByRole("link", { name: "Home" }).click();
  await pickFiles(button(page, "Import a game"), { name: "war.jsonl", mimeType: "text/plain", buffer });
  await expect(page).toHaveURL(/game\/2$/);
  await button(page, "Battles").click();
  const battle = page.locator(".past-battle").first();
  await expect(battle).toContainText("Two units of knights");
  await pickFiles(battle.getByRole("button", { name: "Add photos" }), await picture(page, "jpeg"));
  await expect(battle.locator("img")).toHaveCount(2);
  await expect(battle.locator("img").first()).toHaveJSProperty("naturalWidth", 400);
});

test("casualties reach another device as they are typed, and can be corrected later @server", async ({
  page,
  browser,
  server,
}) => {
  await hurry(page);
  for (const lost of ["A few archers", "None at all"]) {
    const id = await server.open(page, {
      scenario: "escape-to-the-ships",
      players: { english: "drill" },
      battles: "table",
    });
    await page.getByText("Casualties and photos").click();
    await page.getByLabel("English casualties").fill(lost);
    await expect.poll(() => server.game(id)).toMatchObject({ waiting: { battle: { casualties: { english: lost } } } });
  }
  await page.goto(`${server.origin}/#/game/1`);

  const tablet = await browser.newPage();
  await hurry(tablet);
  await tablet.goto(`${server.origin}/#/game/1`);
  await expect(tablet.getByLabel("English casualties")).toHaveValue("A few archers");
  await tablet.getByLabel("French casualties").fill("Two knights");
  await expect(page.getByLabel("French casualties")).toHaveValue("Two knights");
  await tablet.getByLabel("French casualties").fill("Three knights");
  await tablet.getByLabel("Minor victory for the English").check();
  await button(tablet, "Enter the result").press("Enter");
  await expect
    .poll(() => battlesOf(server))
    .toMatchObject([{ casualties: { english: "A few archers", french: "Three knights" } }]);
  await tablet.close();

  await button(page, "Battles").click();
  await button(page, "Correct the casualties").click();
  await page.getByRole("dialog").getByLabel("English casualties").fill("Half the archers");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.locator(".past-battle")).toContainText(/Half the archers.*Three knights/);
});

test("casualties that the server has not had yet are sent when the game is next opened @server", async ({
  page,
  server,
}) => {
  server.expectedErrors = [/Failed to load resource/];
  await hurry(page);
  await server.open(page, { scenario: "escape-to-the-ships", players: { english: "drill" }, battles: "table" });
  const { waiting } = await server.game();
  const about = `1 ${waiting?.for === "battle" && waiting.battle.first}`;
  await page.route("**/casualties", (route) => route.abort());
  await page.getByText("Casualties and photos").click();
  await page.getByLabel("French casualties").fill("Two knights");
  await expect(page.locator(".connection")).toContainText("not saved yet");
  await page.goto(`${server.origin}/?elsewhere`);
  await page.unrouteAll();
  await page.goto(`${server.origin}/#/game/1`);
  const saved = () => server.call<PastBattle>("GET", "games/1/casualties").then(({ casualties }) => casualties);
  await expect.poll(saved).toEqual({ french: "Two knights" });

  const ofRelease1 = JSON.stringify({ about, casualties: { english: "An archer" } });
  await page.evaluate((slot) => localStorage.setItem("casualties", slot), ofRelease1);
  await page.reload();
  await expect.poll(saved).toEqual({ english: "An archer", french: "Two knights" });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("the camera's button stands beside the one for files", async ({ page, server }) => {
    await server.open(page, { scenario: "agincourt" });
    await umpire(page, "Add a note or photos");
    const top = (name: string) => button(page, name).evaluate((element) => (element as HTMLElement).offsetTop);
    await expect(button(page, "Take a photo")).toBeVisible();
    expect(await top("Take a photo")).toBe(await top("Add photos"));
  });
});
