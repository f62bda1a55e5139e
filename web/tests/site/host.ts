// A plain static host, with the site in a folder. It sends no header but the type, and it does not know WebAssembly's.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const site = process.env.SANDTABLE_SITE ?? "";

const FOLDER = "/club/sandtable";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class Host {
  /** Of the site, with no slash at its end. */
  address = "";
  /** What it has of a file, by its name within the site. A test may put another version here, or a fault. */
  read = (name: string): Promise<Buffer> => readFile(join(site, name));
  /** For a host that does more: it may add headers, and encode the body. */
  dress = (body: Buffer): { headers?: object; body: Buffer } => ({ body });

  private readonly http = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    if (path === FOLDER) return response.writeHead(301, { Location: `${FOLDER}/` }).end();
    const name = path.slice(FOLDER.length + 1) || "index.html";
    const found = path.startsWith(`${FOLDER}/`) && (await this.read(name).catch(() => undefined));
    if (!found) return response.writeHead(404).end();
    const { headers, body } = this.dress(found);
    response
      .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", ...headers })
      .end(body);
  });

  async start(): Promise<void> {
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    const { port } = this.http.address() as AddressInfo;
    if (!port) throw new Error("The host has no port.");
    this.address = `http://127.0.0.1:${port}${FOLDER}`;
  }

  stop(): void {
    this.http.close();
    this.http.closeAllConnections();
  }
}
