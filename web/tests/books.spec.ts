// The built-in rulebooks, each played through the page on the player's own dice.
import { expect } from "@playwright/test";
import { button, giveOrder, hurry, over, playUntil, test, told } from "./fixture";

const TURNS = Number(process.env.TURNS ?? 2);

const SIDES = {
  "river-line": "romans",
  "mountain-pass": "british",
  "sunken-road": "confederates",
  "cattle-raid": "northmen",
  "orchard-lane": "british",
};

for (const [scenario, side] of Object.entries(SIDES)) {
  test(`${scenario} is played with buttons and the dice pad`, async ({ page, server }) => {
    await hurry(page);
    const settings = await server.settingsWith(scenario, { turns: TURNS });
    await server.open(page, { scenario, settings, seed: "1", players: { [side]: "you" }, dice: { [side]: "own" } });
    const pictured = new Set<string>();
    await playUntil(page, over(page), async (count) => {
      const game = await server.game();
      const what = game.waiting?.for === "throw" ? "throw" : (game.scene.orders[0]?.order.split(" ")[0] ?? "");
      if (process.env.SCREENSHOTS && count > 8 && !pictured.has(what))
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${scenario}-${what}.png` });
      if (count > 8) pictured.add(what);
      if (game.waiting?.for === "card") return button(page, "Draw for me").press("Enter");
      if (what !== "throw")
        return giveOrder(page, game, (orders) => orders.find(({ order }) => / [A-Z]\d+ [A-Z]\d+$/.test(order)));
      // Dice with symbols are given one at a time, on one row of buttons.
      const rows = await page.locator(".pad .face-buttons").all();
      const symbols = scenario === "sunken-road" && game.waiting?.for === "throw" ? game.waiting.dice : 0;
      for (let die = 0; die < (symbols || rows.length); die++) {
        const faces = symbols ? page.locator(".pad button", { hasText: /\d/ }) : rows[die]?.locator("button:enabled");
        await faces?.nth((count + die) % (await faces.count())).press("Enter");
      }
    });
    const game = await server.game();
    await expect(over(page)).toHaveText(game.scene.prompt);
    expect(told(game).flatMap((event) => event.throws.filter((thrown) => thrown.typed)).length).toBeGreaterThan(0);
  });
}
