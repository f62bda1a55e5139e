// What the build supplies: see tools/site.ts.

/** Emscripten's script for the program. */
declare module "sandtable-program" {
  export default function load<Exports>(options: {
    host: object;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Exports>;
}

/** For the service worker: the folder of this version's own files, and every file with its digest. */
declare const VERSION: string;
declare const FILES: Record<string, string>;
