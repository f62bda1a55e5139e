// Starting a blank map, or changing the size of this one.
import { useState } from "preact/hooks";
import { fieldAt } from "../../forms/values";
import { CheckBox, SelectBox, TextBox } from "../../parts/Boxes";
import { Choice } from "../../parts/Choice";
import { Dialog } from "../../parts/Dialog";
import type { Pair } from "../../types";
import { capitalise } from "../../words";
import { cleared, paintTool, resized, sizeOf } from "./ground";
import type { Chart, Outcome } from "./kit";

const CELLS_ACROSS: Pair = [2, 64];
const choices = (...labels: string[]) => labels.map((label) => ({ value: label, label }));

function limitsOf(chart: Chart, axis: number): Pair {
  const range = chart.size && fieldAt(chart.fields, [chart.size[axis] ?? ""])?.range;
  return (range?.match(/[\d.]+/g)?.map(Number) as Pair | undefined) ?? CELLS_ACROSS;
}

export function SizeDialog({ chart, act, onClose }: { chart: Chart; act(outcome: Outcome): void; onClose(): void }) {
  const old = sizeOf(chart);
  const palette = paintTool(chart)?.palette ?? [];
  const [blank, setBlank] = useState(false);
  const [typed, setTyped] = useState(old.map(String));
  const [symbol, setSymbol] = useState(palette[0]?.symbol ?? "");
  const [keepArmies, setKeepArmies] = useState(true);
  const [ends, setEnds] = useState(["East", "South"]);
  const { board } = chart.picture;
  const size = typed.map(Number) as Pair;

  function submit(): void {
    const east = ends[0] === "West" ? size[0] - old[0] : 0;
    const south = ends[1] === "North" ? size[1] - old[1] : 0;
    // Columns of hexes lie high and low by turns, so they keep their shape only when moved by two.
    const shift: Pair = [board === "hexes" ? east - (east % 2) : east, south];
    act(blank ? cleared(chart, size, symbol, keepArmies) : { edits: resized(chart, size, shift, symbol) });
    onClose();
  }

  return (
    <Dialog title="The whole map" onClose={onClose} onSubmit={submit} submit={blank ? "Start afresh" : "Resize"}>
      <Choice
        legend="What to do"
        options={[
          { value: "", label: "Resize this map", about: "Whatever would fall off is brought back to the edge." },
          {
            value: "blank",
            label: "Start a blank map",
            about:
              "Diced terrain, variants and the description that came with this map go with it. Undo brings them back.",
          },
        ]}
        value={blank ? "blank" : ""}
        onChange={(value) => setBlank(value !== "")}
      />
      <div class="box-pair">
        {(board === "table" ? ["Width in inches", "Depth in inches"] : ["Columns", "Rows"]).map((label, axis) => (
          <TextBox
            key={label}
            label={label}
            type="number"
            required
            min={limitsOf(chart, axis)[0]}
            max={limitsOf(chart, axis)[1]}
            step={board === "table" ? 0.1 : 1}
            value={typed[axis] ?? ""}
            onChange={(now) => setTyped(typed.map((was, at) => (at === axis ? now : was)))}
          />
        ))}
      </div>
      {[choices("West", "East"), choices("North", "South")].map(
        (options, axis) =>
          !blank &&
          size[axis] !== old[axis] && (
            <Choice
              key={axis}
              legend={(size[axis] ?? 0) > (old[axis] ?? 0) ? "Add to the" : "Take from the"}
              options={options}
              value={ends[axis] ?? ""}
              onChange={(end) => setEnds(ends.map((was, at) => (at === axis ? end : was)))}
            />
          ),
      )}
      {palette.length > 0 && (
        <SelectBox
          label={`New ${board} are`}
          value={symbol}
          options={palette.map((sample) => ({ value: sample.symbol ?? "", label: capitalise(sample.name) }))}
          onChange={setSymbol}
        />
      )}
      {blank && <CheckBox label="Keep the armies" checked={keepArmies} onChange={setKeepArmies} />}
    </Dialog>
  );
}
