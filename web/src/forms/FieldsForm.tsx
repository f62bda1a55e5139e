// A form for any field table, which marks what differs from the original. The server does all the checking.
import { useState } from "preact/hooks";
import { Fold } from "../parts/Fold";
import type { Field, Json, JsonObject } from "../types";
import { titleOf } from "../words";
import { GridInput, type InputProps, itemProps, ListButtons, RowInput, ScalarInput } from "./Inputs";
import { asList, asObject, blank, isScalar, same, shown, withValue } from "./values";

const isRow = (field: Field) => field.type === "list" && isScalar(field.item as Field);

function Table(props: InputProps) {
  return (
    <div class="table-input">
      {asList(props.value).map((_, index) => (
        <div class="numbered" key={index}>
          <span>{index + 1}</span>
          <RowInput {...itemProps(props, index)} />
        </div>
      ))}
      <div class="numbered">
        Rows <ListButtons {...props} />
      </div>
    </div>
  );
}

/** An item's number, and its first value or two to know it by. */
function itemTitle(item: Json | undefined, index: number): string {
  const words = Object.values(asObject(item)).filter((value) => typeof value === "string");
  return `${index + 1}. ${words.slice(0, 2).join(", ")}`;
}

function Items(props: InputProps) {
  const items = asList(props.value);
  return (
    <>
      {items.map((item, index) => {
        const inner = itemProps(props, index);
        return (
          <Fold
            key={index}
            open={inner.original === undefined}
            title={itemTitle(item, index)}
            changed={!same(item, inner.original)}
          >
            <Editor {...inner} />
            <button type="button" onClick={() => props.onChange(items.filter((_, place) => place !== index))}>
              Remove
            </button>
          </Fold>
        );
      })}
      <ListButtons {...props} />
    </>
  );
}

function Named({ field, label, value, original, onChange }: InputProps) {
  const [name, setName] = useState("");
  const entries = asObject(value);
  const item = field.item as Field;
  const put = (key: string, entry: Json | undefined) => onChange(withValue(entries, [key], entry) ?? {});
  function add(): void {
    put(name.trim(), Object.values(entries).at(-1) ?? blank(item));
    setName("");
  }
  return (
    <>
      {Object.entries(entries).map(([key, entry]) => (
        <Fold
          key={key}
          title={isScalar(item) ? `${key}: ${shown(entry)}` : key}
          changed={!same(entry, asObject(original)[key])}
        >
          <Editor
            field={item}
            label={key}
            value={entry}
            original={asObject(original)[key]}
            onChange={(changed) => put(key, changed)}
          />
          <button type="button" onClick={() => put(key, undefined)}>
            Remove {key}
          </button>
        </Fold>
      ))}
      <div class="row-input">
        <input
          type="text"
          aria-label={`A new name for ${label}`}
          placeholder="A new name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="button" disabled={!name.trim() || name.trim() in entries} onClick={add}>
          Add
        </button>
      </div>
    </>
  );
}

function Editor(props: InputProps) {
  const { field } = props;
  if (field.fields)
    return (
      <FieldsForm
        fields={field.fields}
        value={asObject(props.value)}
        original={asObject(props.original)}
        onChange={props.onChange}
      />
    );
  if (field.type === "named") return <Named {...props} />;
  if (field.type === "grid") return <GridInput {...props} />;
  if (!field.item) return <ScalarInput {...props} />;
  return isRow(field) ? <RowInput {...props} /> : isRow(field.item) ? <Table {...props} /> : <Items {...props} />;
}

function Setting(props: InputProps) {
  const { field, label, value, original } = props;
  const changed = original !== undefined && !same(value, original);
  const simple = isScalar(field) || isRow(field);
  const help = (
    <p class="help">
      {field.meanings?.[shown(value)] ?? field.help}{" "}
      {field.range && !/\d{6}/.test(field.range) && `From ${field.range}.`}
    </p>
  );
  const restore = changed && (
    <button type="button" class="restore" onClick={() => props.onChange(original)}>
      {simple ? `Was ${shown(original)}: put back` : "Put all this back"}
    </button>
  );
  if (!simple)
    return (
      <Fold title={label} changed={changed}>
        {help}
        <Editor {...props} />
        {restore}
      </Fold>
    );
  return (
    <div class={`setting ${isRow(field) || field.name === "text" ? "long" : ""} ${changed ? "changed" : ""}`}>
      <div>
        <strong>{label}</strong>
        {help}
      </div>
      <Editor {...props} />
      {restore}
    </div>
  );
}

/** Its name and help, and those of all that is inside it. */
function wordsOf(field: Field): string {
  return [field.name, field.help, ...(field.fields ?? (field.item ? [field.item] : [])).map(wordsOf)].join(" ");
}

interface Props {
  fields: Field[];
  value: JsonObject;
  original: JsonObject;
  searchable?: boolean;
  onChange(value: JsonObject): void;
}

export function FieldsForm({ fields, value, original, searchable, onChange }: Props) {
  const [search, setSearch] = useState("");
  const [onlyChanged, setOnlyChanged] = useState(false);
  const differing = fields.filter(({ name = "" }) => !same(value[name], original[name]));
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = (onlyChanged ? differing : fields).filter((field) => {
    const text = words.length ? `${wordsOf(field)} ${JSON.stringify(value[field.name ?? ""])}`.toLowerCase() : "";
    return words.every((word) => text.includes(word));
  });
  return (
    <div class="fields">
      {searchable && (
        <div class="row-input search">
          <input
            type="search"
            aria-label="Find a rule"
            placeholder="Find a rule"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
          {(differing.length > 0 || onlyChanged) && (
            <label>
              <input
                type="checkbox"
                checked={onlyChanged}
                onChange={(event) => setOnlyChanged(event.currentTarget.checked)}
              />{" "}
              Only the {differing.length} changed
            </label>
          )}
        </div>
      )}
      {found.map((field) => {
        const name = field.name ?? "";
        return (
          <Setting
            key={name}
            field={field}
            label={titleOf(name)}
            value={value[name]}
            original={original[name]}
            onChange={(changed) => onChange({ ...value, [name]: changed })}
          />
        );
      })}
      {found.length === 0 && <p class="help">Nothing matches.</p>}
    </div>
  );
}
