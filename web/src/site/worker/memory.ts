// A file for a window in which nothing can be kept.
import type { OpenFile } from "./disk";

export class MemoryFile implements OpenFile {
  private bytes = new Uint8Array(0);
  private size = 0;

  getSize(): number {
    return this.size;
  }

  truncate(size: number): void {
    if (size > this.bytes.length) {
      const larger = new Uint8Array(Math.max(size, 2 * this.bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.fill(0, size, this.size);
    this.size = size;
  }

  read(into: Uint8Array, { at }: { at: number }): number {
    const found = this.bytes.subarray(at, Math.min(at + into.length, this.size));
    into.set(found);
    return found.length;
  }

  write(bytes: Uint8Array, { at }: { at: number }): number {
    this.truncate(Math.max(this.size, at + bytes.length));
    this.bytes.set(bytes, at);
    return bytes.length;
  }

  flush(): void {}

  close(): void {}
}
