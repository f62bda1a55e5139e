// The engines other than Chromium's. Neither can be driven by Playwright as Debian builds it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import WebSocket from "ws";
import { Host } from "./host";

const test = base.extend<{ address: string; folder: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  address: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(`${host.address}/`);
    host.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "sandtable-browser-"));
    await use(folder);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
});

/** Advice has a fixed time, so a busy machine gives only a likely range. */
const SOME_TRIALS = /\d to \d\d?%/;

/** Runs in the page, from Home: plays Agincourt to its end by the buttons, taking advice once. */
async function playAgincourt(): Promise<{ notice: string; advice: string; result: string; pieces: number }> {
  async function find(selector: string, words = ""): Promise<HTMLElement> {
    for (const patience = Date.now() + 30_000; Date.now() < patience; await new Promise((go) => setTimeout(go, 20)))
      for (const each of document.querySelectorAll<HTMLElement>(selector))
        if (each.textContent?.includes(words) && !each.matches(":disabled")) return each;
    throw new Error(`There is no ${selector} in: ${document.body.textContent.replace(/\s+/g, " ").slice(-900)}`);
  }
  localStorage.setItem("pace", "0");
  (await find(".whole-card", "Agincourt")).click();
  const notice = (await find(".connection, .keeping")).textContent;
  (await find("[type=submit]", "Start")).click();
  await find("[data-order]");
  (await find(".bar button", "Advice")).click();
  const advice = (await find(".suggestion")).textContent;
  for (let answered = "0"; !document.querySelector(".prompt.over"); ) {
    const next = await find(`.prompt.over, .answers[data-revision]:not([data-revision="${answered}"]) [data-order]`);
    answered = next.closest<HTMLElement>(".answers")?.dataset.revision ?? "";
    next.click();
  }
  const pieces = document.querySelectorAll(".board svg *").length;
  return { notice, advice, result: (await find(".prompt.over")).textContent, pieces };
}

/** Starts Firefox on a profile, runs a script in a page, and closes it. The commands are WebDriver BiDi's. */
async function inFirefox<T>(profile: string, url: string, script: () => Promise<T>): Promise<T> {
  const flags = ["--headless", "--profile", profile, "--remote-debugging-port", "0"];
  const env = { ...process.env, HOME: profile };
  const firefox = spawn("firefox-esr", flags, { env, stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(firefox, "exit");
  try {
    let address: string | undefined;
    for await (const line of createInterface(firefox.stderr)) {
      address = /ws:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (address) break;
    }
    if (!address) throw new Error("Firefox gave no address.");
    firefox.stderr.resume();
    const socket = new WebSocket(`${address}/session`);
    await once(socket, "open");
    async function command(method: string, params = {}) {
      socket.send(JSON.stringify({ id: 1, method, params }));
      const { result, message } = JSON.parse(String((await once(socket, "message"))[0]));
      expect(message ?? result.exceptionDetails?.text).toBeUndefined();
      return result;
    }
    await command("session.new", { capabilities: {} });
    const { context } = await command("browsingContext.create", { type: "tab" });
    await command("browsingContext.navigate", { context, url, wait: "complete" });
    const expression = `(${script})().then(JSON.stringify)`;
    const { result } = await command("script.evaluate", { expression, target: { context }, awaitPromise: true });
    await command("browser.close");
    await closed;
    return JSON.parse(result.value);
  } finally {
    firefox.kill();
  }
}

test("Firefox plays a game to its end, and finds it after a restart", async ({ address, folder }) => {
  const { notice, advice, result, pieces } = await inFirefox(folder, address, playAgincourt);
  expect(notice).toContain("not promised to keep");
  expect(advice).toMatch(SOME_TRIALS);
  expect(pieces).toBeGreaterThan(50);
  const found = await inFirefox(folder, `${address}#/game/1`, async () => {
    while (!document.querySelector(".prompt, .problem")) await new Promise((go) => setTimeout(go, 20));
    return document.querySelector<HTMLElement>(".prompt.over")?.textContent;
  });
  expect(found).toBe(result);
});

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  if (!port) throw new Error("There is no free port.");
  return port;
}

test("WebKitGTK, which can keep nothing, says so and plays a game", async ({ address, folder }) => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${display}`, HOME: folder, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  async function command(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    expect(response.ok, value?.message).toBe(true);
    return value;
  }
  let session = "";
  try {
    await expect(() => command("GET", "status")).toPass();
    const libraries = `/usr/lib/${readdirSync("/usr/lib").find((name) => name.endsWith("-linux-gnu"))}`;
    const engine = readdirSync(libraries).find((name) => name.startsWith("webkit2gtk-"));
    const options = { binary: join(libraries, engine ?? "", "MiniBrowser"), args: ["--automation"] };
    const alwaysMatch = { "webkitgtk:browserOptions": options, timeouts: { script: 200_000 } };
    session = `session/${(await command("POST", "session", { capabilities: { alwaysMatch } })).sessionId}`;
    await command("POST", `${session}/url`, { url: address });
    const script = `return (${playAgincourt})()`;
    const { notice, advice, result, pieces } = await command("POST", `${session}/execute/sync`, { script, args: [] });
    expect(notice).toContain("Nothing can be kept");
    expect(advice).toMatch(SOME_TRIALS);
    expect(result).toMatch(/win|won/i);
    expect(pieces).toBeGreaterThan(50);
  } finally {
    if (session) await command("DELETE", session).catch(() => {});
    driver.kill();
    screen.kill();
  }
});
