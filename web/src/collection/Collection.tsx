import { Problem } from "../parts/Dialog";
import { Masthead } from "../parts/Masthead";
import { Figures } from "./Figures";
import { GamesPlayed } from "./GamesPlayed";
import { Scenarios } from "./Scenarios";
import { useCollection } from "./useCollection";

const TABS = [
  { id: "figures", label: "My figures" },
  { id: "scenarios", label: "What I can field" },
  { id: "tally", label: "Games played" },
];

/** The tab that an address names, if it is the collection's. */
export function collectionInAddress(hash: string): string | undefined {
  return hash === "#/collection" ? "figures" : TABS.find(({ id }) => hash === `#/collection/${id}`)?.id;
}

export function Collection({ tab }: { tab: string }) {
  const keeper = useCollection();
  const { owned } = keeper;
  return (
    <div class="home lab collection">
      <Masthead title="Collection" about="What you own, what you can play with it, and what to paint next." />
      <main>
        <nav class="button-row lab-tabs" aria-label="Parts of the collection">
          {TABS.map(({ id, label }) => (
            <a key={id} class="button" href={`#/collection/${id}`} aria-current={id === tab ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <Problem text={keeper.error} />
        {owned && tab === "figures" && <Figures owned={owned} keeper={keeper} />}
        {owned && tab === "scenarios" && <Scenarios owned={owned} keeper={keeper} />}
        {tab === "tally" && <GamesPlayed />}
      </main>
    </div>
  );
}
