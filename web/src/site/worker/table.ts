// The worker that answers the page's requests. It does nothing slow itself: that is sent to a crew.
import type { Ask } from "../messages";
import { Blobs, type Bytes } from "./blobs";
import { Crews } from "./crew";
import { Disk, OpenElsewhere, type OpenFile } from "./disk";
import { giveUp, reasonOf, tell } from "./page";
import { type Host, Program } from "./program";

const [FAILED, FULL] = [-1, -2];
/** A hidden tab may be frozen at any time, and could not then be asked for the files. */
const HIDDEN_MS = 200;

function orFailure(action: () => number | undefined): number {
  try {
    return action() ?? 0;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : FAILED;
  }
}

/** As the server reads one: what cannot be decoded stays as it is. */
function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export class Table {
  private program!: Program;
  private disk!: Disk;
  private crews!: Crews;
  private readonly blobs = new Blobs();
  private unanswered = 0;
  private queue = Promise.resolve();
  private hidden = false;
  private lettingGo?: number;

  constructor(address: string, cores: number) {
    this.inOrder(() => this.start(address, cores));
  }

  ask({ number, method, route, body }: Ask): void {
    this.inOrder(async () => {
      try {
        await this.disk.take();
      } catch (error) {
        return tell({ kind: "shut out", number, elsewhere: error instanceof OpenElsewhere, reason: reasonOf(error) });
      }
      const [path = "", ...search] = route.split("?");
      const query: Record<string, string> = {};
      new URLSearchParams(search.join("?")).forEach((value, key) => {
        query[key] = value;
      });
      const blob = this.blobs.keep(body instanceof Blob ? body : new TextEncoder().encode(body));
      const request = JSON.stringify({ number, method, path: decoded(path), query, body: blob });
      const makesRoom = method === "DELETE" && !/^lab\/|\/thinking$/.test(path);
      if (makesRoom) await this.disk.freeSpare();
      this.unanswered++;
      this.program.withBytes(new TextEncoder().encode(request), this.program.exports._site_ask);
      this.turn();
      if (makesRoom) this.disk.letGo();
    });
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    if (hidden) this.letGo();
  }

  private inOrder(task: () => Promise<void> | void): void {
    this.queue = this.queue.then(task).catch(giveUp);
  }

  private letGo(): void {
    this.inOrder(() => this.disk.letGo());
  }

  private async start(address: string, cores: number): Promise<void> {
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) throw new Error("Part of it could not be fetched, and it needs a network for that.");
    // Compiling it as it comes would depend on the host's giving it the right type.
    const module = await WebAssembly.compile(await response.arrayBuffer());
    this.crews = new Crews(module, (answer) => this.hear(answer));
    this.program = await Program.start(module, this.host(cores));
    const databases = this.program.exports._site_databases();
    this.disk = await Disk.find(JSON.parse(this.program.text(databases)), () => this.letGo());
    this.program.exports._free(databases);
    tell({ kind: "ready", unkept: this.disk.unkept });
  }

  private turn(): void {
    this.program.exports._turns_run();
    if (!this.program.exports._turns_are_left()) this.crews.rest();
    clearTimeout(this.lettingGo);
    if (this.hidden) this.lettingGo = setTimeout(() => this.letGo(), HIDDEN_MS);
  }

  private hear(answer: Bytes): void {
    if (this.program.withBytes(answer, this.program.exports._crew_hear_answer)) this.goOn();
  }

  /** The lab's threads never use the files, but a request that has been waiting may. */
  private goOn(): void {
    this.inOrder(async () => {
      try {
        if (this.unanswered > 0) await this.disk.take();
      } catch {
        setTimeout(() => this.goOn(), HIDDEN_MS);
        return;
      }
      this.turn();
    });
  }

  private host(cores: number): Omit<Host, "crew_answer"> {
    const view = (at: number, size: number) => this.program.view(at, size);
    const file = (number: number) => this.disk.files[number] as OpenFile;
    return {
      cores: () => cores,
      disk_find: (name) => this.disk.names.indexOf(this.program.text(name)),
      disk_read: (number, at, size, offset) => orFailure(() => file(number).read(view(at, size), { at: offset })),
      disk_write: (number, at, size, offset) => orFailure(() => file(number).write(view(at, size), { at: offset })),
      disk_truncate: (number, size) => orFailure(() => void file(number).truncate(size)),
      disk_flush: (number) => orFailure(() => void file(number).flush()),
      disk_size: (number) => orFailure(() => file(number).getSize()),
      crew_send: (background, member, at, size) => this.crews.send(`${background} ${member}`, view(at, size).slice()),
      blob_new: () => this.blobs.keep(),
      blob_add: (blob, at, size) => orFailure(() => this.blobs.add(blob, view(at, size))),
      blob_read: (blob, at, size, offset) => orFailure(() => this.blobs.read(blob, view(at, size), offset)),
      blob_size: (blob) => orFailure(() => this.blobs.size(blob)),
      blob_free: (blob) => this.blobs.free(blob),
      reply: (number, status, type, blob) => {
        const body = this.blobs.take(blob);
        this.unanswered--;
        tell(
          { kind: "reply", number, status, type: this.program.text(type), body },
          body instanceof Blob ? [] : [body.buffer],
        );
      },
    };
  }
}
