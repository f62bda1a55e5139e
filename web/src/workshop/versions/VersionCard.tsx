import { gameAddress } from "../../address";
import { Changes } from "./Changes";
import { called, dated, type Verdict, type Version } from "./versions";

export type Deed = "remark" | "compare" | "read" | "restore";

interface Props {
  version: Version;
  /** The title of the built-in scenario or rulebook that the file began as. */
  original: string | null;
  latest: boolean;
  /** Whether there is anything to compare it with. */
  compares: boolean;
  onDeed(deed: Deed): void;
}

function KeptVerdict({ verdict: { against, on, games, words } }: { verdict: Verdict }) {
  return (
    <div class="version-verdict">
      <h4>
        The lab, against {called(against)}
        {on && `, on ${on}`} <span class="help">{games.toLocaleString("en")} games of each</span>
      </h4>
      <p>{words.join(" ")}</p>
    </div>
  );
}

export function VersionCard({ version, original, latest, compares, onDeed }: Props) {
  const { number, date, story, since, changes, remark, games, verdicts } = version;
  const deed = (what: Deed, label: string) => (
    <button type="button" onClick={() => onDeed(what)}>
      {label}
    </button>
  );
  return (
    <section class="lab-card version" aria-label={`Version ${number}`}>
      <header>
        <h3>Version {number}</h3> {latest && <span class="badge">in use</span>}
        <p class="help">{[story, dated(date)].filter(Boolean).join(" · ")}</p>
      </header>
      {remark && <p class="version-remark">{remark}</p>}
      {changes.length > 0 && (
        <div>
          {since !== null && (since === 0 || since < number - 1) && (
            <h4>{since === 0 ? `How it differs from ${original ?? "the original"}` : `Since ${called(since)}`}</h4>
          )}
          <Changes changes={changes} />
        </div>
      )}
      {games.length > 0 && (
        <div>
          <h4>Games played under it</h4>
          <ul class="version-games">
            {games.map(({ game, title, started, status, ending, varied }) => (
              <li key={game}>
                <a href={gameAddress(game)}>
                  <span>
                    {title}, {dated(started)}
                  </span>
                  <span class="help">
                    {ending ?? `Unfinished: ${status}`}
                    {varied && " (It began with a variant, or other changes.)"}
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </div>
      )}
      {verdicts.map((verdict) => (
        <KeptVerdict key={`${verdict.against} ${verdict.on}`} verdict={verdict} />
      ))}
      <div class="button-row">
        {deed("remark", remark ? "Change the remark" : "Add a remark")}
        {compares && deed("compare", "Compare")}
        {deed("read", "Its text")}
        {!latest && deed("restore", "Go back to this")}
      </div>
    </section>
  );
}
