// What the page and its workers say to one another. The table's worker answers requests; the members of crews play
// games for it (src/platform/crew.h).

/** Why nothing can be kept: the browser refuses, as in a private window; lacks the means; or is not on HTTPS. */
export type Unkept = "refused" | "unable" | "insecure";

export interface Ask {
  number: number;
  method: string;
  route: string;
  body?: Blob | string;
}

export type ToWorker =
  | { kind: "table"; program: string; cores: number }
  | { kind: "member"; program: WebAssembly.Module; table: MessagePort }
  | { kind: "hidden"; hidden: boolean }
  | ({ kind: "ask" } & Ask);

export type FromWorker =
  | { kind: "ready"; unkept?: Unkept }
  | { kind: "reply"; number: number; status: number; type: string; body: Blob | Uint8Array<ArrayBuffer> }
  /** The files could not be had, because they are open `elsewhere` or for some other reason. */
  | { kind: "shut out"; number: number; elsewhere: boolean; reason: string }
  | { kind: "hire"; program: WebAssembly.Module; table: MessagePort }
  | { kind: "dismiss" }
  | { kind: "failed"; reason: string };
