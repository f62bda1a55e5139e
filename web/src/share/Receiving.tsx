// The two ways in which a link arrives: opened, or pasted.
import { useState } from "preact/hooks";
import { Dialog, Problem } from "../parts/Dialog";
import { messageOf } from "../server";
import { LinkBox } from "./LinkBox";
import { isPrivate, readLink, type Sent } from "./link";
import { ReceiveDialog } from "./ReceiveDialog";

/** Only Safari has `standalone`. On the site, an app on the Home Screen keeps its scenarios apart from Safari's. */
const isInSafari = () => (navigator as { standalone?: boolean }).standalone === false && !isPrivate(location);

interface Props {
  /** What was wrong with the link that was opened. */
  fault?: string;
  onRead(sent: Sent): void;
  onClose(): void;
}

export function PasteDialog({ fault, onRead, onClose }: Props) {
  const [pasted, setPasted] = useState("");
  return (
    <Dialog title="Paste a link" submit="Look at it" onSubmit={() => onRead(readLink(pasted))} onClose={onClose}>
      <Problem text={pasted ? undefined : fault} />
      <label class="stacked">
        The link that you were sent
        <span class="help">It may begin with any address, and be broken over several lines.</span>
        <textarea
          rows={5}
          autofocus
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}

/** One that cannot be read was most likely wrapped, so that only its first line was opened. */
export function OpenedLink({ address }: { address: string }) {
  const [pasted, setPasted] = useState<Sent>();
  const leave = () => location.replace("#/");
  try {
    const sent = pasted ?? readLink(address);
    return <ReceiveDialog sent={sent} advice={!pasted && isInSafari() && <ForHomeScreen />} onClose={leave} />;
  } catch (error) {
    return <PasteDialog fault={messageOf(error)} onRead={setPasted} onClose={leave} />;
  }
}

function ForHomeScreen() {
  return (
    <div class="caution">
      <p>
        If you play Sandtable from your Home Screen, add this there instead: copy the link, and choose{" "}
        <strong>Workshop</strong>, then <strong>Paste a link</strong>.
      </p>
      <LinkBox link={`${location.origin}${location.pathname}${location.hash}`} />
    </div>
  );
}
