// A form for any field table, which marks what differs from the original. The server does all the checking.
import { useState } from "preact/hooks";
import { CheckBox, SearchBox } from "../parts/Boxes";
import { Fold } from "../parts/Fold";
import type { Field, Json, JsonObject } from "../types";
import { GridInput, type InputProps, itemProps, ListButtons, RowInput, ScalarInput } from "./Inputs";
import { NewName } from "./NewName";
import { leadsIn, type Mistake, mistakesIn, type Narrowing, narrowTo, wordsOf } from "./narrowing";
import { Table } from "./Table";
import { asList, asObject, blank, isScalar, itemName, recordOf, said, same, shown, withValue } from "./values";

type EditorProps = InputProps & { narrowing: Narrowing };

const isRow = (field: Field) => field.type === "list" && isScalar(field.item as Field);
/** Its box goes under its label, since it would leave no room beside it on a phone. */
const isLong = (field: Field) =>
  isRow(field) ||
  ["text", "about", "piece", "set"].includes(field.name ?? "") ||
  Object.values(field.said ?? {}).some((words = "") => words.length > 20);
const isLeaf = (field: Field) => !field.fields && field.type !== "named" && !field.item?.fields;

/** Those of this value itself or, if its parts have no place for their own, of all of it. */
function Mistakes({ field, narrowing }: EditorProps) {
  const own = narrowing.mistakes?.filter(({ path }) => isLeaf(field) || path === "");
  return own?.map(({ path, sentence }) => (
    <p class="problem" key={path + sentence} data-item={Number.parseInt(path, 10) || undefined}>
      {path && field.item && `${itemName(field, Number.parseInt(path, 10) - 1)}: `}
      {sentence}
    </p>
  ));
}

function foldProps({ narrowing, value, original }: EditorProps) {
  return { open: leadsIn(narrowing), changed: !same(value, original), wrong: Boolean(narrowing.mistakes?.length) };
}

/** What an item stands for; or else its number, and its first value or two to know it by. */
function itemTitle(list: Field, item: Json | undefined, index: number): string {
  const words = (list.item?.fields ?? []).flatMap((part) => {
    const value = asObject(item)[part.name ?? ""];
    return value && typeof value === "string" ? [said(part, value)] : [];
  });
  return list.called?.[index] ?? `${index + 1}. ${words.slice(0, 2).join(", ")}`;
}

function Items(props: EditorProps) {
  const items = asList(props.value);
  const [countAtFirst] = useState(items.length);
  return (
    <>
      {items.map((item, index) => {
        const narrowing = { mistakes: mistakesIn(props.narrowing.mistakes, index + 1) };
        const inner = { ...itemProps(props, index), narrowing };
        return (
          <Fold
            key={index}
            {...foldProps(inner)}
            open={index >= countAtFirst || leadsIn(narrowing)}
            title={itemTitle(props.field, item, index)}
          >
            <Mistakes {...inner} />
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

function Named({ field, label, value, original, narrowing: above, onChange }: EditorProps) {
  const [newest, setNewest] = useState<string>();
  const entries = asObject(value);
  const names = Object.keys(entries);
  const item = field.item as Field;
  const put = (key: string, entry: Json | undefined) => onChange(withValue(entries, [key], entry) ?? {});
  function add(name: string): void {
    put(name, Object.values(entries).at(-1) ?? blank(item));
    setNewest(name);
  }
  function rename(old: string, name: string): void {
    onChange(Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key === old ? name : key, entry])));
    setNewest(name);
  }
  return (
    <>
      {Object.entries(entries).map(([key, entry]) => {
        const narrowing = narrowTo(above, key, item, entry);
        const was = asObject(original)[key];
        if (!narrowing || (above.onlyChanged && same(entry, was))) return null;
        const onChange = (changed: Json) => put(key, changed);
        const inner = { field: item, label: key, value: entry, original: was, narrowing, onChange };
        return (
          <Fold
            key={key}
            {...foldProps(inner)}
            open={key === newest || leadsIn(narrowing)}
            title={isScalar(item) ? `${key}: ${said(item, entry)}` : key}
          >
            <Mistakes {...inner} />
            <Editor {...inner} />
            <div class="entry-actions" hidden={Boolean(narrowing.words?.length) || above.onlyChanged}>
              <NewName
                label={`Another name for ${key}`}
                placeholder="Another name"
                action="Rename"
                taken={names}
                onName={(name) => rename(key, name)}
              />
              <button type="button" onClick={() => put(key, undefined)}>
                Remove {key}
              </button>
            </div>
          </Fold>
        );
      })}
      {names.length < (field.most ?? Infinity) && !above.words?.length && (
        <NewName label={`A new name for ${label}`} placeholder="A new name" action="Add" taken={names} onName={add} />
      )}
    </>
  );
}

function Parts({ field, value, original, narrowing: above, onChange }: EditorProps) {
  const parts = (field.fields ?? []).flatMap((part) => {
    const name = part.name ?? "";
    const [now, was] = [asObject(value)[name], asObject(original)[name]];
    const narrowing = narrowTo(above, name, part, now);
    if (!narrowing || (above.onlyChanged && same(now, was))) return [];
    const props = { field: part, label: part.label, value: now, original: was, narrowing };
    return (
      <Setting
        key={name}
        {...props}
        unfolded={above.unfolded}
        onChange={(changed) => onChange({ ...asObject(value), [name]: changed })}
      />
    );
  });
  return parts.length > 0 ? parts : <p class="help">Nothing matches.</p>;
}

/** A nested scenario's rule set is not for changing, so its settings are all that it has to show. */
function Nested(props: EditorProps) {
  const { field, value, original, narrowing, onChange } = props;
  const inner = {
    field: field.fields?.find(({ name }) => name === "settings") as Field,
    value: asObject(value).settings,
    original: asObject(original).settings,
    narrowing: { ...narrowing, mistakes: mistakesIn(narrowing.mistakes, "settings") },
    onChange: (settings: Json) => onChange({ ...asObject(value), settings }),
  };
  return <Editor {...props} {...inner} />;
}

function Editor(props: EditorProps) {
  const { field } = props;
  if (field.fields && field.scenario) return <Nested {...props} />;
  if (field.fields)
    return (
      <div class="fields">
        <Parts {...props} />
      </div>
    );
  if (field.type === "named") return <Named {...props} />;
  if (field.type === "grid") return <GridInput {...props} />;
  if (!field.item) return <ScalarInput {...props} />;
  return isRow(field) ? <RowInput {...props} /> : isRow(field.item) ? <Table {...props} /> : <Items {...props} />;
}

function Setting({ unfolded, ...props }: EditorProps & { unfolded?: boolean }) {
  const { field, label, value, original } = props;
  const changed = original !== undefined && !same(value, original);
  const simple = isScalar(field) || isRow(field);
  const help = (
    <p class="help">
      {field.meanings?.[shown(value)] ?? field.help}{" "}
      {field.range && !/\d{6}/.test(field.range) && `From ${field.range}.`}
    </p>
  );
  const restore = changed && (original !== "" || field.default !== undefined) && (
    <button type="button" class="restore" onClick={() => props.onChange(original)}>
      {simple ? `Was ${said(field, original) || "empty"}: put back` : "Put all this back"}
    </button>
  );
  if (!simple)
    return (
      <Fold title={label} {...foldProps(props)} changed={changed} open={unfolded || leadsIn(props.narrowing)}>
        {help}
        <Mistakes {...props} />
        <Editor {...props} />
        {restore}
      </Fold>
    );
  return (
    <div class={`setting ${isLong(field) ? "long" : ""} ${changed ? "changed" : ""}`}>
      <div>
        <strong>{label}</strong>
        {help}
      </div>
      <Editor {...props} />
      <Mistakes {...props} />
      {restore}
    </div>
  );
}

interface Props {
  fields: Field[];
  value: JsonObject;
  original: JsonObject;
  searchable?: boolean;
  /** Each is shown beside its value. */
  mistakes?: Mistake[];
  unfolded?: boolean;
  /** It has the fields that are `stock`, too. */
  stocked?: boolean;
  onChange(value: JsonObject): void;
}

function withoutStock(fields: Field[]): Field[] {
  return fields.flatMap((field) =>
    field.stock ? [] : { ...field, fields: field.fields && withoutStock(field.fields) },
  );
}

export function FieldsForm({ value, original, searchable, mistakes, unfolded, onChange, ...props }: Props) {
  const fields = props.stocked ? props.fields : withoutStock(props.fields);
  const [search, setSearch] = useState("");
  const [onlyChanged, setOnlyChanged] = useState(false);
  const differing = fields.filter(({ name = "" }) => !same(value[name], original[name]));
  return (
    <div class="fields">
      {searchable && (
        <div class="row-input search">
          <SearchBox label="Find a rule" value={search} onChange={setSearch} />
          {(differing.length > 0 || onlyChanged) && (
            <CheckBox label={`Only the ${differing.length} changed`} checked={onlyChanged} onChange={setOnlyChanged} />
          )}
        </div>
      )}
      <Parts
        field={recordOf(fields)}
        label=""
        value={value}
        original={original}
        narrowing={{ words: wordsOf(search), onlyChanged, mistakes, unfolded }}
        onChange={(changed) => onChange(asObject(changed))}
      />
    </div>
  );
}
