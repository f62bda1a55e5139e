// Bytes that are kept for a while outside the program's memory, each lot under a number.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The browser may move a true blob to the disk, but a small one is much quicker as plain bytes. */
type Content = Blob | Bytes;

const sizeOf = (content: Content) => (content instanceof Blob ? content.size : content.length);

export class Blobs {
  private readonly contents = new Map<number, Content>();
  private count = 0;

  keep(content: Content = new Uint8Array()): number {
    this.contents.set(++this.count, content);
    return this.count;
  }

  /** If it throws, the blob is gone, so that a part of it is never taken for the whole. */
  add(blob: number, bytes: Bytes): number {
    if (bytes.length === 0) return 0;
    const before = this.take(blob);
    this.contents.set(blob, sizeOf(before) === 0 ? bytes.slice() : new Blob([before, bytes]));
    return bytes.length;
  }

  read(blob: number, into: Bytes, offset: number): number {
    const [content, end] = [this.find(blob), offset + into.length];
    const bytes =
      content instanceof Blob
        ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(content.slice(offset, end)))
        : content.subarray(offset, end);
    into.set(bytes);
    return bytes.length;
  }

  size(blob: number): number {
    return sizeOf(this.find(blob));
  }

  take(blob: number): Content {
    const content = this.find(blob);
    this.free(blob);
    return content;
  }

  free(blob: number): void {
    this.contents.delete(blob);
  }

  private find(blob: number): Content {
    const content = this.contents.get(blob);
    if (!content) throw new Error(`There is no blob ${blob}.`);
    return content;
  }
}
