// A few settings in a narrow column. What is typed counts once it is finished; lists and records open in a dialog.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FieldsForm } from "../../forms/FieldsForm";
import { ScalarInput } from "../../forms/Inputs";
import { blank, isScalar, same, valueAt } from "../../forms/values";
import { Dialog, Problem } from "../../parts/Dialog";
import { useFinishing } from "../../parts/unsaved";
import type { Field, Json } from "../../types";
import { editsTo } from "../renames";
import type { Chart, Edit } from "./kit";
import { nameProblem } from "./names";

interface MemberProps {
  field: Field;
  label: string;
  value: Json;
  onChange(value: Json): void;
}

function Single({ field, label, value, onChange }: MemberProps) {
  const [typed, setTyped] = useState<Json>();
  const box = useRef<HTMLLabelElement>(null);
  useFinishing(box, typed !== undefined, finish);
  const immediate = ["flag", "choice", "reference"].includes(field.type);
  function finish(): void {
    if (typed !== undefined && !same(typed, value)) onChange(typed);
    setTyped(undefined);
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the input is inside
    <label
      ref={box}
      class="member"
      title={field.help}
      onFocusOut={finish}
      onKeyDown={({ key }) => key === "Enter" && finish()}
    >
      {label}
      <ScalarInput
        {...{ field, label }}
        value={typed ?? value}
        original={undefined}
        onChange={immediate ? onChange : setTyped}
      />
    </label>
  );
}

function Compound({ field, label, value, onChange }: MemberProps) {
  const [open, setOpen] = useState<Json>();
  const name = field.name ?? "";
  const close = () => setOpen(undefined);
  return (
    <>
      <button type="button" title={field.help} onClick={() => setOpen(value)}>
        {label}…
      </button>
      {open !== undefined && (
        <Dialog
          wide
          title={label}
          unsaved={!same(open, value)}
          onClose={close}
          onSubmit={() => {
            onChange(open);
            close();
          }}
          submit="Done"
        >
          <FieldsForm
            unfolded
            fields={[field]}
            value={{ [name]: open }}
            original={{ [name]: value }}
            onChange={(changed) => setOpen(changed[name])}
          />
        </Dialog>
      )}
    </>
  );
}

/** Some members of the record at `path`. */
export function Members(props: { chart: Chart; path: string[]; fields: Field[]; onEdit(edits: Edit[]): void }) {
  function member(field: Field) {
    const path = [...props.path, field.name ?? ""];
    const Input = isScalar(field) ? Single : Compound;
    return (
      <Input
        key={String(path)}
        field={field}
        label={field.label}
        value={valueAt(props.chart.settings, path) ?? blank(field)}
        onChange={(value) => props.onEdit(editsTo(path, valueAt(props.chart.settings, path), value))}
      />
    );
  }
  const compound = props.fields.filter((field) => !isScalar(field));
  return (
    <>
      {props.fields.filter(isScalar).map(member)}
      {compound.length > 0 && <div class="button-row">{compound.map(member)}</div>}
    </>
  );
}

/** For the entry of a named list at `path`. With `ask`, it is ready to be typed over. */
export function NameInput(props: {
  label: string;
  chart: Chart;
  path: string[];
  ask?: boolean;
  onName(name: string): void;
}) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const old = props.path.at(-1) ?? "";
  const problem = typed && nameProblem(typed, valueAt(props.chart.settings, props.path.slice(0, -1)), old);
  useLayoutEffect(() => {
    setTyped(undefined);
    if (!props.ask) return;
    input.current?.focus();
    input.current?.select();
  }, [String(props.path)]);
  useFinishing(input, typed !== undefined, finish);
  function finish(): void {
    if (problem) return;
    setTyped(undefined);
    if (typed?.trim() && typed.trim() !== old) props.onName(typed.trim().replace(/\s+/g, " "));
  }
  return (
    <>
      <label class="member">
        {props.label}
        <input
          ref={input}
          type="text"
          enterkeyhint="done"
          value={typed ?? old}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={finish}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
      </label>
      <Problem text={problem} />
    </>
  );
}
