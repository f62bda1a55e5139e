// Speaking to the page.
import type { FromWorker } from "../messages";

export function tell(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, transfer);
}

export const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** The program cannot be trusted after a fault, so the page starts another. */
export function giveUp(error: unknown): void {
  tell({ kind: "failed", reason: reasonOf(error) });
  close();
}
