// Reaching the routes in a worker. One that fails is replaced at the next request, and loses nothing that was shown.

import { Watched } from "../parts/watched";
import type { FromWorker, ToWorker, Unkept } from "./messages";

/** Once the program has started. */
export const started = new Watched<{ unkept?: Unkept } | undefined>(undefined);
/** Why the last request had no answer. */
export const silence = new Watched<{ elsewhere: boolean; reason: string }>({ elsewhere: false, reason: "" });

const beside = (name: string) => new URL(name, import.meta.url).href;
const waiting = new Map<number, { resolve(response: Response): void; reject(): void }>();
let requests = 0;
let table: Worker | undefined;
let members: Worker[] = [];

function tell(worker: Worker | undefined, message: ToWorker, transfer: Transferable[] = []): void {
  worker?.postMessage(message, transfer);
}

function dismiss(): void {
  for (const member of members) member.terminate();
  members = [];
}

function fail(reason: string): void {
  dismiss();
  table?.terminate();
  table = undefined;
  silence.value = { elsewhere: false, reason };
  for (const { reject } of waiting.values()) reject();
  waiting.clear();
}

function hear(message: FromWorker): void {
  switch (message.kind) {
    case "ready":
      started.value = { unkept: message.unkept };
      break;
    case "reply": {
      const { number, body, status, type } = message;
      waiting.get(number)?.resolve(new Response(body, { status, headers: { "Content-Type": type } }));
      waiting.delete(number);
      break;
    }
    case "shut out":
      silence.value = message;
      waiting.get(message.number)?.reject();
      waiting.delete(message.number);
      break;
    case "hire":
      members.push(newWorker({ ...message, kind: "member" }, [message.table]));
      break;
    case "dismiss":
      dismiss();
      break;
    case "failed":
      fail(message.reason);
  }
}

function newWorker(role: ToWorker, transfer?: Transferable[]): Worker {
  const worker = new Worker(beside("worker.js"), { name: role.kind });
  const isCurrent = () => worker === table || members.includes(worker);
  worker.onmessage = ({ data }) => isCurrent() && hear(data);
  worker.onerror = ({ message }) => isCurrent() && fail(message ?? "Part of it could not be fetched.");
  worker.onmessageerror = () => isCurrent() && fail("This browser could not pass on one of its messages.");
  tell(worker, role, transfer);
  return worker;
}

const tellIfHidden = () => tell(table, { kind: "hidden", hidden: document.hidden });
document.addEventListener("visibilitychange", tellIfHidden);

export function reach(route: string, { method = "GET", body }: RequestInit): Promise<Response> {
  if (!table) {
    table = newWorker({ kind: "table", program: beside("program.wasm"), cores: navigator.hardwareConcurrency || 1 });
    tellIfHidden();
  }
  const number = ++requests;
  tell(table, { kind: "ask", number, method, route, body: body as Blob | string | undefined });
  return new Promise((resolve, reject) => waiting.set(number, { resolve, reject }));
}
