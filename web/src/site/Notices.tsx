// What the site tells the player of itself: whether their games are safe, a new version, and why it is silent.
import { useState } from "preact/hooks";
import { manualAddress } from "../manual/address";
import { useWindowEvent } from "../parts/hooks";
import { useWatched, Watched } from "../parts/watched";
import { askToKeep, installOffer, isInstalled, isSafari, persistent } from "./keeping";
import { silence, started } from "./link";
import type { Unkept } from "./messages";
import { newVersion, takeNewVersion, worksOffline } from "./versions";

/** Something has been saved since the page was opened. */
export const played = new Watched(false);

const CAUSES: Record<Unkept, string> = {
  refused: "It may be a private window, or the browser may be set to keep no site data. Use an ordinary window.",
  unable: "Keeping games needs Safari 16.4, Chrome 108, Edge 108 or Firefox 121, or a later one.",
  insecure: "A browser keeps games only for a site whose address begins with https.",
};

export function Silence() {
  const { elsewhere, reason } = useWatched(silence);
  return elsewhere ? (
    <>
      <strong>Your games are in use in another tab or window of this browser.</strong> Go to that one, or close it, and
      this page will carry on.
    </>
  ) : (
    <>
      <strong>Sandtable has stopped, and is trying again.</strong> {reason} If this stays, reload the page.
    </>
  );
}

export function Banner() {
  const unkept = useWatched(started)?.unkept;
  const begun = useWatched(played);
  useWindowEvent("beforeunload", (event) => unkept && begun && event.preventDefault());
  if (!unkept) return null;
  return (
    <p class="connection" role="alert">
      <strong>Nothing can be kept in this window.</strong>{" "}
      {begun
        ? "Back up from Home before you leave."
        : `You can play, but your games will be gone when you close or reload it. ${CAUSES[unkept]}`}
    </p>
  );
}

function SafariAdvice() {
  const touch = navigator.maxTouchPoints > 1;
  return (
    <>
      <p>
        <strong>{touch ? "Add Sandtable to your Home Screen" : "Add Sandtable to your Dock"} before you play.</strong>{" "}
        Otherwise Safari clears your games if you stay away for a week.
      </p>
      <p>
        {touch ? "Tap the Share button, and then Add to Home Screen." : "In the File menu, choose Add to Dock."} Then
        open it from there. It starts with no games, so back up any that you have here, and restore them there.
      </p>
    </>
  );
}

function OtherAdvice() {
  const offer = useWatched(installOffer);
  const [refused, setRefused] = useState(false);
  async function install(): Promise<void> {
    installOffer.value = undefined;
    await offer?.prompt();
  }
  return (
    <>
      <p>
        <strong>This browser has not promised to keep your games.</strong> It may clear them if the device runs short of
        space. In a private or incognito window, they are gone when you close it.
      </p>
      {refused && !offer ? (
        <p role="status">
          The browser said no, so back up after each evening's play.{" "}
          {!isInstalled() && (
            <>
              It may agree if you{" "}
              <a href={manualAddress({ page: "app", at: "installing-it" })}>install Sandtable as an app</a>.
            </>
          )}
        </p>
      ) : (
        <button type="button" onClick={() => (offer ? install() : askToKeep().then(() => setRefused(true)))}>
          {offer ? "Install Sandtable as an app" : "Ask it to keep them"}
        </button>
      )}
    </>
  );
}

function Keeping() {
  const promised = useWatched(persistent);
  const offline = useWatched(worksOffline) && "Sandtable now works with no network.";
  const advice = isSafari() && !isInstalled() ? <SafariAdvice /> : promised === false && <OtherAdvice />;
  return advice ? (
    <section class="keeping" aria-label="Whether your games are safe">
      {advice}
      {offline && <p class="help">{offline}</p>}
    </section>
  ) : (
    <p class="keeping help">
      {promised && "Your games are on this device, and the browser has promised to keep them."} {offline}
    </p>
  );
}

export function HomeNotice() {
  const start = useWatched(started);
  const fresh = useWatched(newVersion);
  if (!start)
    return (
      <p class="keeping" role="status">
        Setting out the table…
      </p>
    );
  // Taking a new version reloads the page, which would lose whatever cannot be kept.
  if (start.unkept) return null;
  return (
    <>
      {fresh && (
        <section class="keeping" aria-label="A new version">
          <p>A new version of Sandtable is ready. Your games stay as they are.</p>
          <button type="button" class="primary" onClick={takeNewVersion}>
            Use it now
          </button>
        </section>
      )}
      <Keeping />
    </>
  );
}
