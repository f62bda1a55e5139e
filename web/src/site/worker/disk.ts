// The files that the program keeps. Only one worker can have them open, so they pass from tab to tab: each takes them
// before a turn, and lets go when another asks. SQLite notices for itself what has been written meanwhile.
import type { Unkept } from "../messages";
import { MemoryFile } from "./memory";

export type OpenFile = Pick<FileSystemSyncAccessHandle, "getSize" | "truncate" | "flush" | "close"> & {
  read(into: Uint8Array, where: { at: number }): number;
  write(bytes: Uint8Array, where: { at: number }): number;
};

/** Of the folder, the lock and the channel. It is not the site's address, so that the site can move on its host. */
const NAME = "sandtable";
const PATIENCE_MS = 6000;
const RETRY_MS = 100;
/** Deleting a game needs room for a journal. This file holds some back, so that a full quota is no dead end. */
const SPARE = { name: "spare", bytes: 16 << 20 };

export class OpenElsewhere extends Error {}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function findFolder(): Promise<FileSystemDirectoryHandle | Unkept> {
  if (!isSecureContext) return "insecure";
  // Before Safari 16.4 a file's methods gave promises. That release was also the first with CompressionStream.
  if (!navigator.locks || !("FileSystemSyncAccessHandle" in self) || !("CompressionStream" in self)) return "unable";
  const root = await navigator.storage.getDirectory().catch(() => undefined);
  return root ? root.getDirectoryHandle(NAME, { create: true }) : "refused";
}

export class Disk {
  /** By the number of each name. None while another tab has them. */
  files: OpenFile[] = [];
  private unlock?: () => void;
  private readonly tabs = new BroadcastChannel(NAME);

  private constructor(
    readonly names: string[],
    private readonly folder?: FileSystemDirectoryHandle,
    readonly unkept?: Unkept,
  ) {
    if (!folder) this.files = names.map(() => new MemoryFile());
  }

  /** `onWanted` is called when another tab is waiting. */
  static async find(databases: string[], onWanted: () => void): Promise<Disk> {
    const names = databases.flatMap((name) => [name, `${name}-journal`]);
    const found = await findFolder();
    const disk = typeof found === "string" ? new Disk(names, undefined, found) : new Disk(names, found);
    disk.tabs.onmessage = onWanted;
    return disk;
  }

  async take(): Promise<void> {
    if (!this.folder || this.unlock) return;
    const deadline = performance.now() + PATIENCE_MS;
    await this.lock();
    try {
      for (const name of this.names) this.files.push(await this.open(this.folder, name, deadline));
    } catch (error) {
      this.letGo();
      throw error;
    }
    await this.keepSpare(this.folder).catch(() => {});
  }

  letGo(): void {
    if (!this.unlock) return;
    for (const file of this.files.splice(0)) file.close();
    this.unlock();
    this.unlock = undefined;
  }

  /** Until the files are next taken. */
  async freeSpare(): Promise<void> {
    await this.folder?.removeEntry(SPARE.name).catch(() => {});
  }

  private async keepSpare(folder: FileSystemDirectoryHandle): Promise<void> {
    const spare = await this.open(folder, SPARE.name, 0);
    try {
      if (spare.getSize() < SPARE.bytes) spare.truncate(SPARE.bytes);
    } finally {
      spare.close();
    }
  }

  private lock(): Promise<void> {
    const ask = () => this.tabs.postMessage("wanted");
    const asking = setInterval(ask, RETRY_MS);
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    ask();
    return new Promise<void>((resolve, reject) => {
      const hold = () =>
        new Promise<void>((unlock) => {
          this.unlock = unlock;
          resolve();
        });
      navigator.locks.request(NAME, { signal: patience.signal }, hold).catch(() => reject(new OpenElsewhere()));
    }).finally(() => {
      clearInterval(asking);
      clearTimeout(timer);
    });
  }

  /** A worker that has been ended gives up its lock a moment before its files. */
  private async open(folder: FileSystemDirectoryHandle, name: string, deadline: number): Promise<OpenFile> {
    const file = await folder.getFileHandle(name, { create: true });
    for (;;) {
      try {
        return await file.createSyncAccessHandle();
      } catch (error) {
        const held = error instanceof DOMException && /NoModificationAllowed|InvalidState/.test(error.name);
        if (!held) throw error;
        if (performance.now() > deadline) throw new OpenElsewhere();
        await pause(RETRY_MS / 4);
      }
    }
  }
}
