// Drawing in the map editor, by touch.
import { expect, type Page } from "@playwright/test";
import type { Pair } from "../src/types";
import { button, onScreen } from "./fixture";

export const hex = (column: number, row: number): Pair => [48 + 72 * (column - 1), 42 * (2 * row - (column % 2))];
export const square = (column: number, row: number): Pair => [116 * column - 58, 116 * row - 58];
export const inches = (east: number, south: number): Pair => [30 * east, 30 * south];

export const settled = (page: Page) => expect(page.locator(".map-canvas")).toHaveAttribute("aria-busy", "false");
export const pick = (page: Page, group: string, name: string) =>
  page.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();
export const tap = async (page: Page, at: Pair) => page.touchscreen.tap(...(await onScreen(page, at)));

export async function drag(page: Page, ...way: Pair[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [index, at] of way.entries()) {
    const [x, y] = await onScreen(page, at);
    await session.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export async function name(page: Page, text: string): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** Nine hexes by six, with no armies. `before` runs while the dialog is still open. */
export async function startBlank(page: Page, before?: () => Promise<void>): Promise<void> {
  await button(page, "New, size").click();
  await page.getByLabel("Start a blank map").check();
  await page.getByLabel("Columns").fill("9");
  await page.getByLabel("Rows").fill("6");
  await page.getByLabel("Keep the armies").uncheck();
  await before?.();
  await button(page, "Start afresh").click();
  await settled(page);
}

/** A pursuit from the west edge to Bordeaux, over the Dordogne. */
export async function drawGascony(page: Page, ...pursuers: Pair[]): Promise<void> {
  await pick(page, "Tools", "Start");
  await tap(page, hex(1, 3));
  await pick(page, "Tools", "Town");
  await tap(page, hex(9, 3));
  await name(page, "Bordeaux");
  await pick(page, "Tools", "Goal");
  await tap(page, hex(9, 3));
  await pick(page, "Tools", "Pursuer");
  for (const at of pursuers) await tap(page, at);
  await pick(page, "Tools", "River");
  await drag(page, [312, 10], [312, 170], [312, 340], [312, 505]);
  await name(page, "Dordogne");
}
