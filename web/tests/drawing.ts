// Drawing in the map editor, by touch.
import { expect, type Page } from "@playwright/test";
import type { Pair } from "../src/types";
import { onScreen } from "./fixture";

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
