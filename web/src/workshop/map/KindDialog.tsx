// Defining a type of unit or of terrain. A new one starts as a copy of the one in hand.
import { useState } from "preact/hooks";
import { FieldsForm } from "../../forms/FieldsForm";
import { asList, asObject, blank, fieldAt, same, valueAt } from "../../forms/values";
import { TextBox } from "../../parts/Boxes";
import { Dialog } from "../../parts/Dialog";
import type { Field, JsonObject } from "../../types";
import { capitalise } from "../../words";
import { after, type Chart, type Edit, type Outcome, type Tool } from "./kit";
import { nameProblem, referencesTo, renamed } from "./names";

interface Props {
  chart: Chart;
  tool: Tool;
  model?: string;
  isNew: boolean;
  act(outcome: Outcome): void;
  onPick(name: string): void;
  onClose(): void;
}

/** The player need never see the letter that stands for terrain: it is the first of its name that is free. */
function freeSymbol({ palette }: Tool, name: string): string {
  const letters = `${name.toLowerCase()}abcdefghijklmnopqrstuvwxyz`.match(/[a-z]/g);
  return letters?.find((letter) => !palette.some(({ symbol }) => symbol === letter)) ?? "";
}

function isInUse(chart: Chart, tool: Tool, path: string[]): boolean {
  const symbol = tool.palette.find(({ name }) => name === path[1])?.symbol;
  const painted = symbol && asList(valueAt(chart.settings, tool.path)).join("").includes(symbol);
  return !!painted || referencesTo(chart, path).length > 0;
}

export function KindDialog({ chart, tool, model = "", isNew, act, onPick, onClose }: Props) {
  const list = tool.kinds ?? "";
  const { item = { type: "record", label: "" }, most = 0, noun } = fieldAt(chart.fields, [list]) as Field;
  const original = asObject(valueAt(chart.settings, [list, model]) ?? blank(item));
  const [name, setName] = useState(isNew ? "" : model);
  const [value, setValue] = useState<JsonObject>(original);
  const [error, setError] = useState<string>();
  const wanted = name.trim().replace(/\s+/g, " ");

  function finish(edits: Edit[]): void {
    act({ edits });
    onPick(wanted);
    onClose();
  }

  function save(): void {
    const full = isNew && tool.palette.length >= most && `These rules allow no more than ${most} ${noun}.`;
    const problem = full || nameProblem(wanted, chart.settings[list], isNew ? undefined : model);
    if (problem) return void setError(problem);
    const symbol: JsonObject = isNew && tool.kind === "paint" ? { symbol: freeSymbol(tool, wanted) } : {};
    const edits = [{ path: [list, isNew ? wanted : model], value: { ...value, ...symbol } }];
    finish(isNew || wanted === model ? edits : [...edits, ...renamed(after(chart, edits), [list, model], wanted)]);
  }

  function remove(): void {
    if (isInUse(chart, tool, [list, model])) setError("This type is in use. Take it off the map first.");
    else finish([{ path: [list, model] }]);
  }

  return (
    <Dialog
      wide
      title={isNew ? "A new type" : capitalise(model)}
      error={error}
      unsaved={name !== (isNew ? "" : model) || !same(value, original)}
      onClose={onClose}
      onSubmit={save}
      actions={
        !isNew && (
          <button type="button" onClick={remove}>
            Remove this type
          </button>
        )
      }
      submit="Done"
    >
      <TextBox label="Name" autofocus={isNew} value={name} onChange={setName} />
      {isNew && model && <p class="help">It starts as a copy of {model}.</p>}
      <FieldsForm
        fields={item.fields?.filter((field) => field.name !== "symbol") ?? []}
        value={value}
        original={original}
        onChange={setValue}
      />
    </Dialog>
  );
}
