import "./styles/index.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Home } from "./home/Home";
import { request, watchServer } from "./server";
import { Table } from "./table/Table";

function useGameInAddress(): string | undefined {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return /^#\/game\/(\d+)$/.exec(hash)?.[1];
}

function Connection() {
  const [reachable, setReachable] = useState(true);
  useEffect(() => watchServer(setReachable), []);
  useEffect(() => {
    if (reachable) return;
    const timer = setInterval(() => request("GET", "games").catch(() => {}), 1500);
    return () => clearInterval(timer);
  }, [reachable]);
  if (reachable) return null;
  return (
    <p class="connection" role="alert">
      <strong>Sandtable has stopped, or cannot be reached.</strong> Every step is saved. Start it again, and this page
      will carry on.
    </p>
  );
}

function App() {
  const game = useGameInAddress();
  return (
    <>
      <Connection />
      {game ? <Table key={game} id={game} /> : <Home />}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
