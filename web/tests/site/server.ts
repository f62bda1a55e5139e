// The site, in place of the server. Its routes are reached through a page that has it open.
import type { BrowserContext, Page } from "@playwright/test";
import { type Answer, Server } from "../server";
import { Host } from "./host";

declare global {
  /** Of src/site/main.tsx. */
  function sandtable(route: string, options: RequestInit): Promise<Response>;
  function noteAnswered(request: string, body: string): void;
}

export async function askIn(page: Page, method: string, route: string, body?: string | Buffer): Promise<Answer> {
  const { status, base64 } = await page.evaluate(
    async ({ method, route, text, bytes }) => {
      while (!("sandtable" in window)) await new Promise((later) => setTimeout(later, 10));
      const body = bytes === undefined ? text : new Blob([Uint8Array.from(atob(bytes), (one) => one.charCodeAt(0))]);
      const response = await sandtable(route, { method, body });
      const reader = new FileReader();
      reader.readAsDataURL(new Blob([await response.blob()]));
      await new Promise((read) => reader.addEventListener("load", read));
      return { status: response.status, base64: String(reader.result).split(",")[1] ?? "" };
    },
    { method, route, ...(typeof body === "string" ? { text: body } : { bytes: body?.toString("base64") }) },
  );
  return { status, body: Buffer.from(base64, "base64") };
}

/** Runs in each page, where there is no network to listen to. */
function overhearWorkers(): void {
  window.Worker = class extends Worker {
    override postMessage(message: { kind: string; [key: string]: unknown }, transfer: Transferable[]): void {
      const { kind, number, method, route, body } = message;
      const hear = ({ data }: MessageEvent) => {
        if (data.number !== number) return;
        this.removeEventListener("message", hear);
        noteAnswered(`${method} ${route}`, typeof body === "string" ? body : "");
      };
      if (kind === "ask" && method !== "GET") this.addEventListener("message", hear);
      super.postMessage(message, transfer);
    }
  } as typeof Worker;
}

export class SiteServer extends Server {
  readonly host = new Host();
  private backstage?: Promise<Page>;
  private readonly listeners = new Set<(page: Page, request: string, body: string) => void>();

  constructor(private context: BrowserContext) {
    super();
  }

  async start(): Promise<void> {
    await this.host.start();
    this.origin = this.host.address;
    await this.context.exposeBinding("noteAnswered", ({ page }, request, body) => {
      for (const listener of this.listeners) listener(page, request, body);
    });
    await this.context.addInitScript(overhearWorkers);
  }

  /** For a test that starts a browser of its own. */
  use(context: BrowserContext): void {
    this.context = context;
    this.backstage = undefined;
  }

  async close(): Promise<void> {
    this.host.stop();
  }

  /** Until the test has the site open, another tab serves. It shows a page that asks for nothing. */
  async ask(method: string, route: string, body?: string | Buffer): Promise<Answer> {
    const backstage = await this.backstage;
    const open = this.context.pages().find((page) => page !== backstage && page.url().startsWith(`${this.origin}/`));
    if (open) return askIn(open, method, route, body);
    this.backstage ??= this.context.newPage().then((page) => page.goto(`${this.origin}/#/game/0`).then(() => page));
    return askIn(await this.backstage, method, route, body);
  }

  nextRequest(page: Page, pattern: RegExp): Promise<string> {
    return new Promise((resolve) => {
      this.listeners.add((from, request, body) => from === page && pattern.test(request) && resolve(body));
    });
  }

  async addScenario(name: string, yaml: string | Buffer): Promise<void> {
    await this.ask("DELETE", `workshop/files/${name}`);
    await this.call("PUT", `workshop/files/${name}`, Buffer.from(yaml));
  }

  /** A backup has the file's own bytes, where the workshop gives tidied text. */
  async scenarioText(name: string): Promise<string | undefined> {
    const lines = (await this.file("backup/file")).toString().split("\n");
    const line = lines.find((each) => each.startsWith(`{"file":"${name}.yaml"`));
    return line && Buffer.from(JSON.parse(line).bytes, "base64").toString();
  }
}
