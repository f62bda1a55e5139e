// Figures against the values of a setting, a row for each value.
import type { ComponentChildren } from "preact";
import { type Swept, written } from "./reports";
import { valueWords } from "./ValuesChart";

interface Props {
  report: Swept;
  /** Of the setting. */
  label: string;
  /** Places among the report's figures. */
  columns: number[];
  /** What ends the row of a value that was played. */
  offer?(value: string): ComponentChildren;
}

export function ValuesTable({ report, label, columns, offer }: Props) {
  return (
    <table class="study-table">
      <thead>
        <tr>
          <th>{label}</th>
          {columns.map((figure) => (
            <th key={figure}>{report.figures[figure]?.label}</th>
          ))}
          {offer ? <td /> : <th>Games</th>}
        </tr>
      </thead>
      <tbody>
        {report.values.map(({ value, present, refused, results, games }) => (
          <tr key={value}>
            <th scope="row">
              {valueWords(report, value)} {present && <span class="badge">now</span>}
            </th>
            {refused ? (
              <td class="help" colSpan={columns.length + 1}>
                {refused}
              </td>
            ) : (
              <>
                {columns.map((figure) => (
                  <td key={figure}>{written(results[figure]?.value, report.figures[figure]?.share ?? true)}</td>
                ))}
                <td>{offer ? offer(value) : games.toLocaleString("en")}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
