// Photos in notes and with a battle fought on the table.
import { expect, type Page } from "@playwright/test";
import type { Photo } from "../src/types";
import { button, expectAccessible, hurry, pickFiles, test, umpire } from "./fixture";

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
  await page.getByLabel("English minor").check();
  await button(page, "Enter the result").press("Enter");
  await expect(page.locator(".log")).toContainText("French: Two units of knights");

  const buffer = Buffer.from(await (await fetch(`${server.origin}/api/games/1/export`)).arrayBuffer());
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
