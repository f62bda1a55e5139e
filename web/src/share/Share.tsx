// Compression is fetched only when something is shared.
import type { ComponentProps } from "preact";
import { Dialog, Problem } from "../parts/Dialog";
import { useChunk } from "../parts/hooks";
import type { SendDialog } from "./SendDialog";

export function Share(props: ComponentProps<typeof SendDialog>) {
  const { chunk, error } = useChunk(() => import("./SendDialog"));
  if (chunk) return <chunk.SendDialog {...props} />;
  return error ? (
    <Dialog title="Share" onClose={props.onClose}>
      <Problem text={error} />
    </Dialog>
  ) : null;
}
