// Every screen, at each size and in each colour scheme. Set SCREENSHOTS to a folder to keep pictures of them.
import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, giveOrder, hurry, onScreen, playUntil, type Server, test, umpire } from "./fixture";
import { site } from "./site/host";
import { writeCard } from "./tablet";

type Look = (name: string) => Promise<void>;

async function tourHome(page: Page, server: Server, look: Look): Promise<void> {
  await server.call("POST", "games", { scenario: "abbey-puy", seed: "1" });
  await server.call("POST", "games", {
    scenario: "agincourt",
    seed: "1",
    players: { english: "drill" },
    battles: "quick",
  });
  await page.goto(server.origin);
  await expect(page.getByRole("link", { name: "The Abbey Puy" })).toBeVisible();
  await page.waitForLoadState("networkidle");
  await look("home");
  if (!site) {
    await button(page, "Use my tablet").click();
    await button(page, "Show the code").click();
    await expect(page.locator(".qr svg")).toBeVisible();
    await look("tablet");
    await button(page, "Close").click();
  }
  await button(page, "Little Pucksey").click();
  await page.getByText("Your own dice, and more").click();
  await look("new-game");
  await button(page, "Close").click();
}

async function tourAgincourt(page: Page, server: Server, look: Look): Promise<void> {
  await server.open(page, { scenario: "agincourt", dice: { english: "own" } });
  await page.locator("[data-order='march 0311']").click();
  await button(page, "Pause").press("Enter");
  await look("playing-on");
  await button(page, "Skip to my turn").press("Enter");
  await expect(page.locator("[data-order='march 0410']")).toBeVisible();
  await look("campaign");
  await button(page, "Rules").click();
  await expect(page.locator(".sheet")).toBeVisible();
  await look("rules");
  await button(page, "Close").click();
  await button(page, "Umpire").click();
  await look("umpire");
  await button(page, "Change a rule").click();
  await page.getByLabel("Throw to enter hills").fill("3");
  await look("settings");
  await button(page, "Close").click();
  await button(page, "Throw it away").click();
  const { position } = await server.game("3");
  await server.change("position", { position: { ...position, french: [{ hex: "0311", divisions: 2 }] } }, "3");
  await page.locator("[data-order=quick]").press("Enter");
  await expect(page.locator(".face-buttons").first()).toBeVisible();
  await look("dice");
}

async function tourBattles(page: Page, server: Server, look: Look): Promise<void> {
  await server.open(page, { scenario: "little-pucksey", seed: "5" });
  for (
    let game = await server.game("4");
    game.revision < 45 || !game.scene.orders.some(({ order }) => order.startsWith("fire"));
  ) {
    const orders = game.scene.orders.map(({ order }) => order);
    game = await server.change("answer", { line: orders[0] }, "4");
  }
  await page.reload();
  const { scene } = await server.game("4");
  const shooter = scene.pieces.find(
    (piece) => piece.number === scene.orders.find(({ order }) => order.startsWith("fire"))?.piece,
  );
  await page.mouse.click(...(await onScreen(page, shooter?.at ?? [0, 0])));
  await look("measured");
  await page.locator(".board > svg").press("ArrowDown");
  await page.locator(".board > svg").press("ArrowDown");
  await page.locator(".board > svg").press("ArrowLeft");
  await expect(page.locator(".order.primary, .problem")).toContainText(/"|overlap/);
  await look("planning");
  await button(page, "Cancel").click();
  await button(page, "Change").click();
  await expect(page.getByLabel("Stands", { exact: true })).toBeVisible();
  await look("piece");
  await button(page, "Close").click();
  await umpire(page, "Are the dice fair?");
  await expect(page.locator(".bars").first()).toBeVisible();
  await look("tally");
  await button(page, "Close").click();
  await umpire(page, "Look back, or branch");
  await button(page, "The step before").click();
  await look("history");

  await server.open(page, { scenario: "outpost", seed: "3" });
  await page.locator("[data-order], .piece").nth(5).click();
  await expect(page.locator("[data-order=done]")).toBeVisible();
  await look("squares");

  await server.open(page, { scenario: "abbey-puy", seed: "3", real_table: true });
  await playUntil(page, page.locator(".answers .chores"), () => page.locator("[data-order]").last().press("Enter"));
  await look("real-table");
}

async function tourWar(page: Page, server: Server, look: Look): Promise<void> {
  await server.open(page, { scenario: "escape-to-the-ships" });
  await playUntil(page, page.locator("[data-order=screen]"), async (count) => {
    if (count === 0) await look("war");
    await giveOrder(page, await server.game("7"));
  });
  await look("war-battle");
  await page.locator("[data-order=table]").press("Enter");
  await expect(page.locator(".plan")).toBeVisible();
  await look("war-briefing");
  if (process.env.SCREENSHOTS) await page.pdf({ path: `${process.env.SCREENSHOTS}/briefing.pdf` });
  await button(page, "Change the armies").click();
  await look("war-armies");
  await button(page, "Cancel").click();
  await button(page, "Close").click();
  await page.getByLabel("Minor victory for the English").check();
  await look("war-result");
  await page.locator("[data-order=screen]").press("Enter");
  await expect(page.locator(".bar")).toContainText("Battle at");
  await look("war-deploying");
  await umpire(page, "House-rule cards");
  await writeCard(page, "Desertion", "After a defeat");
  await look("war-card");
}

async function tourSea(page: Page, server: Server, look: Look): Promise<void> {
  await server.open(page, { scenario: "the-reef", seed: "2" });
  await page.locator(".actors .piece").first().click();
  await look("sea-dice");
  await page.locator("[data-order$='with 3']").press("Enter");
  await expect(page.locator(".course").first()).toBeVisible();
  await look("sea-turns");
}

async function tourGenerals(page: Page, server: Server, look: Look): Promise<void> {
  const id = await server.open(page, { scenario: "hill-fort", players: { romans: "drill", britons: "you" } });
  await umpire(page, "Peek at the enemy's plan");
  await look("peeking");
  await button(page, "Peek").click();
  await expect(page.locator(".debrief img")).not.toHaveJSProperty("naturalWidth", 0);
  await look("peek");
  await server.change("seating", { players: { britons: "drill" } }, id);
  await page.reload();
  await button(page, "See the plan on the map").click();
  await expect(page.locator(".pair img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await look("plans");
}

async function tourAdvice(page: Page, server: Server, look: Look): Promise<void> {
  for (const [scenario, orders] of [
    ["agincourt", 2],
    ["little-pucksey", 12],
    ["the-town", 8],
  ] as const) {
    const id = await server.open(page, { scenario, playouts: 40 });
    for (let given = 0, game = await server.game(id); given < orders; given++)
      game = await server.change("answer", { line: game.scene.orders.at(given % 2 ? 0 : -1)?.order }, id);
    await page.reload();
    await button(page, "Advice").click();
    await expect(page.locator(".suggestion").first()).toBeVisible();
    await look(`advice-${scenario}`);
    if (!process.env.SCREENSHOTS) return;
  }
}

const sizes = [
  [1440, 900],
  [1024, 768],
  [390, 844],
] as const;

for (const [width, height] of sizes) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`${width} by ${height}, ${colorScheme}`, () => {
      // Two of the six find all that axe can, so the others are only for looking at.
      test.skip(!process.env.SCREENSHOTS && (width === 1440 || (width === 390) !== (colorScheme === "dark")));
      test.use({ viewport: { width, height }, colorScheme });
      test("every screen is accessible, and fits", async ({ page, server }) => {
        const look: Look = async (name) => {
          if (process.env.SCREENSHOTS)
            await page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}-${colorScheme}-${name}.png` });
          else await expectAccessible(page);
          const spills = await page
            .locator("html, .home, .answers, .dialog-body")
            .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
          expect.soft(spills, `${name} scrolls sideways`).toBe(false);
        };
        await tourHome(page, server, look);
        await tourAgincourt(page, server, look);
        // The rest has the same colours, and phone.spec.ts sees that it fits, so one look at it will do.
        if (!process.env.SCREENSHOTS && colorScheme === "dark") return;
        await tourBattles(page, server, look);
        await hurry(page);
        await page.reload();
        await tourWar(page, server, look);
        await tourSea(page, server, look);
        await tourAdvice(page, server, look);
        // generals.spec.ts has axe look at these.
        if (process.env.SCREENSHOTS) await tourGenerals(page, server, look);
      });
    });
  }
}
