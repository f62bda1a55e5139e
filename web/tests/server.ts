// The program as a test reaches it behind the page's back, in whichever way it is served.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import type { Game } from "../src/types";

export const program = process.env.SANDTABLE ?? fileURLToPath(new URL("../../build/sandtable", import.meta.url));

export interface Answer {
  status: number;
  body: Buffer;
}

export abstract class Server {
  /** With no slash at its end. It may have a folder in it. */
  origin = "";
  /** What the browser may complain of in this test, such as a refusal's status. */
  expectedErrors: RegExp[] = [];

  abstract ask(method: string, route: string, body?: string | Buffer): Promise<Answer>;
  /** Waits until the page's next request that matches "METHOD route" has been answered, and gives what it sent. */
  abstract nextRequest(page: Page, pattern: RegExp): Promise<string>;
  /** Takes the place of any of that name. */
  abstract addScenario(name: string, yaml: string | Buffer): Promise<void>;
  abstract scenarioText(name: string): Promise<string | undefined>;
  abstract close(): Promise<void>;

  async call<T>(method: string, route: string, body?: object): Promise<T> {
    const answer = await this.ask(method, route, body instanceof Buffer ? body : body && JSON.stringify(body));
    const json = JSON.parse(answer.body.toString());
    expect(answer.status, json.error).toBeLessThan(400);
    return json;
  }

  async file(route: string): Promise<Buffer> {
    const { status, body } = await this.ask("GET", route);
    expect(status, route).toBe(200);
    return body;
  }

  game(id = "1"): Promise<Game> {
    return this.call("GET", `games/${id}`);
  }

  /** Changes a game behind the page's back. */
  async change(route: string, body: object, id = "1"): Promise<Game> {
    return this.call("POST", `games/${id}/${route}`, { ...body, revision: (await this.game(id)).revision });
  }

  /** A scenario's settings, with some changed. */
  async settingsWith(scenario: string, changes: object): Promise<object> {
    const { settings } = await this.call<{ settings: object }>("GET", `scenarios/${scenario}`);
    return { ...settings, ...changes };
  }

  async open(page: Page, game: object): Promise<string> {
    const { game: id } = await this.call<Game>("POST", "games", { seed: "1", ...game });
    await page.goto(`${this.origin}/#/game/${id}`);
    await expect(page.locator(".prompt")).toBeVisible();
    return id;
  }
}

export class NativeServer extends Server {
  readonly home = mkdtempSync(join(tmpdir(), "sandtable-"));
  private child?: ChildProcess;

  /** The tablet's side listens on a second loopback address, so that no test is ever on a network. */
  async start(flags = ["--port", "0", "--lan-address", "127.0.0.2"]): Promise<void> {
    const child = spawn(program, ["serve", "--no-open", ...flags], {
      env: { ...process.env, SANDTABLE_HOME: this.home },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.child = child;
    const [line] = await Promise.race([once(createInterface(child.stdout), "line"), once(child, "exit")]);
    const origin = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(String(line))?.[0];
    if (!origin) throw new Error(`The server gave no address: ${line}`);
    this.origin = origin;
  }

  async stop(): Promise<void> {
    if (this.child?.exitCode !== null || this.child.signalCode) return;
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }

  async ask(method: string, route: string, body?: string | Buffer): Promise<Answer> {
    const response = await fetch(`${this.origin}/api/${route}`, { method, body: body as BodyInit });
    return { status: response.status, body: Buffer.from(await response.arrayBuffer()) };
  }

  async nextRequest(page: Page, pattern: RegExp): Promise<string> {
    const request = await page.waitForRequest((each) =>
      pattern.test(`${each.method()} ${each.url().split("/api/")[1]}`),
    );
    await request.response();
    return request.postData() ?? "";
  }

  async addScenario(name: string, yaml: string | Buffer): Promise<void> {
    mkdirSync(join(this.home, "scenarios"), { recursive: true });
    writeFileSync(join(this.home, "scenarios", `${name}.yaml`), yaml);
  }

  async scenarioText(name: string): Promise<string | undefined> {
    const file = join(this.home, "scenarios", `${name}.yaml`);
    return existsSync(file) ? readFileSync(file, "utf8") : undefined;
  }
}
