// For tests that go through the forms alone, on a tablet.
import { expect, type Locator, type Page } from "@playwright/test";
import { button, expectAccessible, giveOrder, type Server } from "./fixture";

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

export const standing = (page: Page) => page.locator(".workshop-problems[aria-busy=false]");
export const block = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const line = (within: Page | Locator, text: string | RegExp) => within.locator(".line", { hasText: text });
/** The one in front. */
export const dialog = (page: Page) => page.getByRole("dialog").last();
export const tap = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).first().click();

/** Ends when the dialog in front has taken the choice, and closed. */
export async function choose(page: Page, name: string | RegExp): Promise<void> {
  await expect(dialog(page).getByRole("button", { name, exact: true }).first()).toBeVisible();
  const open = await page.getByRole("dialog").count();
  await tap(dialog(page), name);
  await expect(page.getByRole("dialog")).toHaveCount(open - 1);
}

/** Checks that the screen is accessible. Set SCREENSHOTS to a folder to keep a picture at each size instead. */
export async function look(page: Page, name: string): Promise<void> {
  await expect(page.locator("dialog [aria-busy=true], .duel[aria-busy=true]")).toHaveCount(0);
  if (!process.env.SCREENSHOTS) return expectAccessible(page);
  const own = page.viewportSize() ?? TABLET.viewport;
  for (const size of [{ width: 390, height: 844 }, { width: 1440, height: 900 }, TABLET.viewport]) {
    await page.setViewportSize(size);
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size.width}.png` });
  }
  await page.setViewportSize(own);
}

export async function writeCard(page: Page, name: string, kind = "A rule with no throw"): Promise<void> {
  await button(page, "Write a card").click();
  await tap(dialog(page), kind);
  await page.getByLabel("Its name").fill(name);
  await choose(page, "Add it");
}

export async function playALittle(page: Page, server: Server): Promise<void> {
  await expect(page.locator(".answers[data-revision]")).toBeVisible();
  for (let orders = 0; orders < 3; orders++) {
    const game = await server.game("1");
    await giveOrder(page, game);
    await expect(page.locator(`.answers[data-revision]:not([data-revision="${game.revision}"])`)).toBeVisible();
  }
}
