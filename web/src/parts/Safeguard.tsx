// A fault in drawing a page would leave it blank, or stuck as it was.
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { messageOf } from "../server";

/** It tries again when the `address` changes. */
export function Safeguard({ address, children }: { address: string; children: ComponentChildren }) {
  const [fault, forget] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    if (fault) forget();
  }, [address]);
  if (!fault) return children;
  return (
    <main class="notice">
      <h1>This page cannot be shown</h1>
      <p>
        Every step of your games is saved. If reloading does not help, bring this browser up to date, or try another.
      </p>
      <p class="help" role="alert">
        {messageOf(fault)}
      </p>
      <div class="button-row">
        <button type="button" class="primary" onClick={() => location.reload()}>
          Reload
        </button>
        <a class="button" href="#/">
          Home
        </a>
      </div>
    </main>
  );
}
