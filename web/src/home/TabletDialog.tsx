import { createPortal } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { request } from "../server";
import type { Tablet } from "../types";

function TabletDialog({ onClose }: { onClose(): void }) {
  const [tablet, setTablet] = useState<Tablet>();
  const task = useTask();
  const ask = (method: string, path = "tablet") => task.run(() => request<Tablet>(method, path).then(setTablet));
  useEffect(() => ask("GET"), []);

  const actions = tablet?.on ? (
    <>
      <button type="button" onClick={() => ask("POST", "tablet/reset")}>
        Make a new code
      </button>
      <button type="button" onClick={() => ask("DELETE")}>
        Turn off
      </button>
    </>
  ) : (
    <button type="button" class="primary" onClick={() => ask("POST")}>
      Show the code
    </button>
  );
  return (
    <Dialog
      title="Use my tablet"
      error={task.error ?? tablet?.problem}
      actions={tablet?.local && actions}
      onClose={onClose}
    >
      {tablet && !tablet.local && (
        <p>This device is already paired. To pair another, press this button on the computer that runs Sandtable.</p>
      )}
      {tablet?.local && !tablet.on && (
        <p>
          Sandtable keeps running on this computer, and your tablet or phone shows it over your home network. Only a
          device that has scanned your code can see it.
        </p>
      )}
      {tablet?.local && tablet.on && (
        <>
          <p>
            Join the same network as this computer, and point the tablet's camera at the code. You need do this only
            once.
          </p>
          {/* The server draws this, from an address of its own making. */}
          <div
            class="qr"
            role="img"
            aria-label="A QR code of the address below"
            dangerouslySetInnerHTML={{ __html: tablet.qr }}
          />
          {tablet.urls.map((url) => (
            <p class="address" key={url}>
              {url}
            </p>
          ))}
          <p class="help">A new code shuts out every device that has the old one.</p>
        </>
      )}
    </Dialog>
  );
}

export function TabletButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="tablet" /> Use my tablet
      </button>
      {open && createPortal(<TabletDialog onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
