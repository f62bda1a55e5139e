import "./styles/index.css";
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { gameInAddress, placeInAddress } from "./address";
import { Collection, collectionInAddress } from "./collection/Collection";
import { Home } from "./home/Home";
import { Lab } from "./lab/Lab";
import type { ManualPlace } from "./manual/address";
import { Problem } from "./parts/Dialog";
import { useChunk, useWindowEvent } from "./parts/hooks";
import { Safeguard } from "./parts/Safeguard";
import { useAnyUnsaved } from "./parts/unsaved";
import { reportInAddress } from "./report/report";
import { request, watchServer } from "./server";
import { SHARED } from "./share/address";
import { Table } from "./table/Table";
import { TONIGHT } from "./tonight/types";
import { takeWay, type Way, way } from "./way";
import type { WorkshopPlace } from "./workshop/address";

function useAddress(): string {
  const [hash, setHash] = useState(location.hash);
  useWindowEvent("hashchange", () => setHash(location.hash));
  return hash;
}

function Connection() {
  const [reachable, setReachable] = useState(true);
  const unsaved = useAnyUnsaved();
  useEffect(() => watchServer(setReachable), []);
  useEffect(() => {
    if (reachable) return;
    const timer = setInterval(() => request("GET", "games?latest=0").catch(() => {}), 1500);
    return () => clearInterval(timer);
  }, [reachable]);
  if (reachable) return null;
  return (
    <p class="connection" role="alert">
      <way.Silence />{" "}
      {unsaved ? "Your latest changes here are not saved yet, so keep the page open." : "Every step is saved."}
    </p>
  );
}

function Workshop({ place }: { place: WorkshopPlace }) {
  const { chunk, error } = useChunk(() => import("./workshop/Workshop"));
  return chunk ? <chunk.Workshop place={place} /> : <Problem text={error} />;
}

function Tonight() {
  const { chunk, error } = useChunk(() => import("./tonight/Tonight"));
  return chunk ? <chunk.Tonight /> : <Problem text={error} />;
}

function Report({ game }: { game: string }) {
  const { chunk, error } = useChunk(() => import("./report/ReportPage"));
  return chunk ? <chunk.ReportPage game={game} /> : <Problem text={error} />;
}

function SharedLink({ address }: { address: string }) {
  const { chunk, error } = useChunk(() => import("./share/Receiving"));
  return (
    <>
      {chunk ? <chunk.OpenedLink address={address} /> : <Problem text={error} />}
      <Home />
    </>
  );
}

function Manual(props: { place: ManualPlace; back: string }) {
  const { chunk, error } = useChunk(() => import("./manual/Manual"));
  return chunk ? <chunk.Manual {...props} /> : <Problem text={error} />;
}

/** The address of the screen, which stays as it was while the manual is open over it. */
function useScreen(): { address: string; manual?: ManualPlace } {
  const whole = useAddress();
  const manual = placeInAddress("manual", whole);
  const screen = useRef("#/");
  if (!manual) screen.current = whole;
  return { address: screen.current, manual };
}

function App() {
  const { address, manual } = useScreen();
  const game = gameInAddress(address);
  const collection = collectionInAddress(address);
  const report = reportInAddress(address);
  const lab = placeInAddress("lab", address);
  const workshop = placeInAddress("workshop", address);
  return (
    <>
      <Connection />
      {way.Banner && <way.Banner />}
      <Safeguard address={address}>
        {game ? (
          <Table key={game} id={game} />
        ) : report ? (
          <Report key={report} game={report} />
        ) : collection ? (
          <Collection tab={collection} />
        ) : address === TONIGHT ? (
          <Tonight />
        ) : lab ? (
          <Lab place={lab} />
        ) : workshop ? (
          <Workshop place={workshop} />
        ) : address.startsWith(SHARED) ? (
          <SharedLink key={address} address={address} />
        ) : (
          <Home />
        )}
        {manual && <Manual place={manual} back={address} />}
      </Safeguard>
    </>
  );
}

export function start(chosen: Way): void {
  takeWay(chosen);
  // The notice stays until the first page has been drawn, so that start.js can still tell of a fault.
  render(<App />, document.getElementById("app") as HTMLElement);
  document.getElementById("not-started")?.remove();
}
