// A list of lists: a table, if its items are rows of one length, and otherwise a numbered line for each.
import { IconButton } from "../parts/Icon";
import type { Field } from "../types";
import { capitalise } from "../words";
import { type InputProps, itemProps, ListButtons, RowInput, ScalarInput } from "./Inputs";
import { asList, blank } from "./values";

function Columns({ field, label, value, onChange }: InputProps) {
  const rows = asList(value).map(asList);
  const { least = 0, most = 0, item } = field.item as Field;
  const count = rows[0]?.length ?? 0;
  return (
    <span class="list-buttons">
      <IconButton
        name="minus"
        label={`Take the last column from ${label}`}
        disabled={count <= least}
        onClick={() => onChange(rows.map((row) => row.slice(0, -1)))}
      />
      <IconButton
        name="plus"
        label={`Add a column to ${label}`}
        disabled={count >= most}
        onClick={() => onChange(rows.map((row) => [...row, row.at(-1) ?? blank(item as Field)]))}
      />
    </span>
  );
}

function Cells({ rows }: { rows: InputProps[] }) {
  return (
    <div class="cell-table">
      <table>
        <thead>
          <tr>
            <td />
            {asList(rows[0]?.value).map((_, column) => (
              <th key={column} scope="col">
                {column + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {asList(row.value).map((_, column) => (
                <td key={column}>
                  <ScalarInput {...itemProps(row, column)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Table(props: InputProps) {
  const rows = asList(props.value).map((_, index) => itemProps(props, index));
  const { noun = "rows" } = props.field;
  const regular = noun === "rows" && new Set(rows.map(({ value }) => asList(value).length)).size === 1;
  return (
    <div class="table-input">
      {regular ? (
        <Cells rows={rows} />
      ) : (
        rows.map((row, index) => (
          <div class="numbered" key={index}>
            <span>{index + 1}</span>
            <RowInput {...row} />
          </div>
        ))
      )}
      <div class="numbered">
        <div>{capitalise(noun)}</div> <ListButtons {...props} />
        {regular && (
          <>
            <div>Columns</div> <Columns {...props} />
          </>
        )}
      </div>
    </div>
  );
}
