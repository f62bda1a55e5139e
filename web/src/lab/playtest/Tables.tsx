// Where the fighting is, how the units fare, and which rules lie idle.
import { capitalise, percent } from "../../words";
import type { Neglected, Report, UnitType } from "./report";

export function HeatMap({ report: { map, fighting } }: { report: Report }) {
  if (!map) return null;
  const ground = fighting?.ground ?? [];
  return (
    <section class="lab-card">
      <h2>Where the fighting is</h2>
      <div class="playtest-heat">
        <svg viewBox={map.view_box} role="img" aria-label="The board, darker where there is more fighting">
          <g dangerouslySetInnerHTML={{ __html: map.svg }} />
        </svg>
        <div>
          <ul class="playtest-key">
            {map.key.map(({ share, colour }) => (
              <li key={share}>
                <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                  <rect width="1" height="1" fill={colour} />
                </svg>
                {share}
              </li>
            ))}
          </ul>
          <p class="help">{map.caption}</p>
          {ground.length > 1 && (
            <table class="playtest-table">
              <thead>
                <tr>
                  <th>Ground</th>
                  <th>Of the board</th>
                  <th>Of the fighting</th>
                </tr>
              </thead>
              <tbody>
                {ground.map((row) => (
                  <tr key={row.ground}>
                    <th scope="row">{capitalise(row.ground)}</th>
                    <td>{percent(row.board)}</td>
                    <td>{percent(row.share)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
      </div>
    </section>
  );
}

function Bar({ part, text }: { part: number; text: string }) {
  return (
    <td>
      <span class="playtest-bar">
        <span>{text}</span>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <rect width={part} height="1" />
        </svg>
      </span>
    </td>
  );
}

const FIGHTING = [
  ["attacks", "Attacks"],
  ["harm_done", "Harm done"],
  ["harm_taken", "Harm taken"],
] as const;

export function Units({ report }: { report: Report }) {
  const { per, harm, types } = report.units;
  if (types.length === 0) return null;
  const columns = harm ? FIGHTING : [];
  const most = (type: UnitType, key: string) =>
    key === "attacks" ? type.attacks : Math.max(type.harm_done, type.harm_taken);
  const scale = (key: string) => Math.max(...types.map((type) => most(type, key))) || 1;
  return (
    <section class="lab-card">
      <h2>How the units fare</h2>
      <p class="help">
        How many are fielded in a {per}, and then the mean for one of them. {harm && `Harm is in ${harm}.`}
      </p>
      {[...new Set(types.map(({ side_name }) => side_name))].map((side, index) => (
        <table key={side} class={`playtest-table playtest-units playtest-side-${index}`}>
          <thead>
            <tr>
              <th>{side}</th>
              <th>Fielded</th>
              <th>Lost</th>
              {columns.map(([key, heading]) => (
                <th key={key}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {types
              .filter(({ side_name }) => side_name === side)
              .map((type) => (
                <tr key={type.name}>
                  <th scope="row">{capitalise(type.name)}</th>
                  <td>{type.fielded.toFixed(1)}</td>
                  <Bar part={type.lost} text={percent(type.lost)} />
                  {columns.map(([key]) => (
                    <Bar key={key} part={type[key] / scale(key)} text={type[key].toFixed(1)} />
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}

function IdleList({ heading, rows }: { heading: string; rows: Neglected[] }) {
  if (rows.length === 0) return null;
  return (
    <div class="playtest-idle-group">
      <h3>{heading}</h3>
      <ul class="playtest-list playtest-idle">
        {rows.map(({ title, in_battles, times }, index) => (
          <li key={index}>
            {title}
            <span class="help">
              {in_battles && " in battles"}
              {times > 0 && ` (${times === 1 ? "once" : `${times} times`})`}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function IdleRules({ report: { neglected } }: { report: Report }) {
  const rules = neglected.filter(({ kind }) => kind !== "order");
  return (
    <section class="lab-card">
      <h2>Rules that lie idle</h2>
      <p class="help">
        {rules.length > 0
          ? "You could leave these off your sheet for this scenario, or change it so that they matter."
          : "There are none: each came into play at least once in 100 games."}
      </p>
      <IdleList heading="Never" rows={rules.filter(({ times }) => times === 0)} />
      <IdleList heading="Less than once in 100 games" rows={rules.filter(({ times }) => times > 0)} />
      <IdleList
        heading="Passed over by the automatic players"
        rows={neglected.filter(({ kind }) => kind === "order")}
      />
    </section>
  );
}
