// Choosing an opponent, waiting for it, and taking advice.
import { expect } from "@playwright/test";
import { button, hurry, test } from "./fixture";

test("the opponent is chosen and remembered, and advice is given with a tap", async ({ page, server }) => {
  await hurry(page);
  await page.goto(server.origin);
  await button(page, "Pig").click();
  await expect(page.getByLabel("Sensible")).toBeChecked();
  await page.getByLabel("Strong").check();
  await button(page, "Start").click();
  await expect(page.locator("[data-order=roll]")).toBeVisible();
  expect((await server.game()).seating.players.second).toBe("search");

  await page.goto(server.origin);
  await button(page, "Little Pucksey").click();
  await expect(page.getByLabel("Strong")).toBeChecked();

  const id = await server.open(page, { scenario: "agincourt", playouts: 50 });
  for (const control of ["data-advised", "data-suggestion"]) {
    const before = await server.game(id);
    await button(page, "Advice").click();
    await expect(page.locator(".suggestion").first()).toContainText(/wins <?\d+%/);
    await expect(page.locator(".advice")).toContainText("50 trial games");
    expect((await server.game(id)).revision).toBe(before.revision);
    const chosen = page.locator(`[${control}^=march]`).first();
    const order = await chosen.getAttribute(control);
    await chosen.click();
    await expect(page.locator(".advice")).toHaveCount(0);
    expect((await server.game(id)).undo.order).toBe(order);
  }
});

test("while the strong opponent thinks, the table answers and it can be told to move", async ({ page, server }) => {
  await hurry(page);
  // It would think for minutes.
  await server.open(page, { scenario: "crossroads" });
  const { sides, seating } = await server.game();
  const players = Object.fromEntries(sides.map(({ id }) => [id, seating.players[id] === "you" ? "you" : "search"]));
  const { revision } = await server.change("seating", { players, playouts: 10_000_000 });
  await expect(page.locator(`.answers[data-revision="${revision}"]`)).toBeVisible();
  await page.locator("[data-order=end]").click();
  await expect(page.locator(".prompt")).toHaveText("The enemy is thinking…");
  await expect(page.locator(".thinking")).toContainText(/Looking ahead|so far/);
  await button(page, "Rules").click();
  await expect(page.locator(".sheet")).toBeVisible();
  await button(page, "Close").click();
  expect((await server.game()).revision).toBe(revision);
  await button(page, "Move now").click();
  await expect(page.locator(`.answers[data-revision]:not([data-revision="${revision}"])`)).toBeVisible();

  await page.goto(server.origin);
  const starting = server.call<{ game: string }>("POST", "games", {
    scenario: "pig",
    players: { first: "search", second: "search" },
    playouts: 10_000_000,
  });
  await expect.poll(() => server.call("GET", "games/new/thinking")).toMatchObject({ thinking: true });
  expect(await server.call("DELETE", "games/new/thinking")).toMatchObject({ thinking: true });
  expect((await server.game((await starting).game)).result).toBeTruthy();
});
