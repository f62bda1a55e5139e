// The program as WebAssembly, and all that passes between its memory and ours.
import load from "sandtable-program";
import type { Bytes } from "./blobs";

/** Of src/site/site.h and src/platform/web/turns.h. */
interface Exports {
  HEAPU8: Bytes;
  _malloc(size: number): number;
  _free(at: number): void;
  _site_databases(): number;
  _site_ask(at: number): void;
  _turns_run(): void;
  _turns_are_left(): number;
  _crew_hear_task(at: number, size: number): void;
  _crew_hear_answer(at: number, size: number): number;
}

/** Of src/platform/web/host.h, which says what each does. `at`, `name` and `type` are addresses in its memory. */
export interface Host {
  cores(): number;
  disk_find(name: number): number;
  disk_read(file: number, at: number, size: number, offset: number): number;
  disk_write(file: number, at: number, size: number, offset: number): number;
  disk_truncate(file: number, size: number): number;
  disk_flush(file: number): number;
  disk_size(file: number): number;
  crew_send(background: number, member: number, at: number, size: number): void;
  crew_answer(at: number, size: number): void;
  blob_new(): number;
  blob_add(blob: number, at: number, size: number): number;
  blob_read(blob: number, at: number, size: number, offset: number): number;
  blob_size(blob: number): number;
  blob_free(blob: number): void;
  reply(request: number, status: number, type: number, blob: number): void;
}

export class Program {
  private constructor(readonly exports: Exports) {}

  /** The table's worker and a member each have only the part of the host that they need. */
  static start(module: WebAssembly.Module, host: Partial<Host>): Promise<Program> {
    return new Promise((resolve, reject) => {
      load<Exports>({
        host,
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(module, imports).then(done).catch(reject);
          return {};
        },
      }).then((exports) => resolve(new Program(exports)), reject);
    });
  }

  /** It is good only until the program next runs, since its memory may grow. */
  view(at: number, size: number): Bytes {
    return this.exports.HEAPU8.subarray(at, at + size);
  }

  text(at: number): string {
    return new TextDecoder().decode(this.view(at, this.exports.HEAPU8.indexOf(0, at) - at));
  }

  /** Lends it a copy, with a zero after it. */
  withBytes<T>(bytes: Uint8Array, use: (at: number, size: number) => T): T {
    const at = this.exports._malloc(bytes.length + 1);
    if (!at) throw new Error("There is not enough memory.");
    this.exports.HEAPU8.set(bytes, at);
    this.exports.HEAPU8[at + bytes.length] = 0;
    const result = use(at, bytes.length);
    this.exports._free(at);
    return result;
  }
}
