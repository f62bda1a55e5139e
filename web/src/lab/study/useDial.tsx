// What a sweep and a balance both ask: which setting, and over what values.

import { same, shown, withValue } from "../../forms/values";
import type { JsonObject } from "../../types";
import { useKept } from "../bench";
import { changeable, type PanelProps } from "../subject";
import type { Rules } from "./PlayButton";
import { SettingPicker, useDials } from "./SettingPicker";
import { Entry } from "./Trial";

/** The part of a request that this makes. The server passes over `path` and `label`, which are for showing the answer. */
export interface Turned {
  settings: JsonObject;
  setting: string;
  values: string;
  path: string[];
  label: string;
}

export function rulesAt({ subject }: PanelProps, { settings, path }: Turned, value: string): Rules {
  const flag = { yes: true, no: false }[value];
  return { ...subject.source, settings: withValue(settings, path, flag ?? value) as JsonObject };
}

export function useDial({ subject, draft, onDraft }: PanelProps) {
  const settings = draft ?? subject.settings;
  const dials = useDials(changeable(subject), settings);
  const [state, setState] = useKept("dial", { setting: "", from: "", to: "", list: "" });
  const { setting, from, to, list } = state;
  const dial = dials.find(({ path }) => path.join(".") === setting);
  const change = (key: string) => (text: string) => setState({ ...state, [key]: text });
  const wordy = dial?.field.range?.startsWith("-");
  const form = (
    <>
      {!same(settings, subject.settings) && (
        <p class="study-draft">
          The changes that you have made in the lab hold here too.
          <button type="button" onClick={() => onDraft(undefined)}>
            Drop them
          </button>
        </p>
      )}
      <SettingPicker
        dials={dials}
        chosen={dial}
        onChoose={({ path, field, value }) =>
          setState({
            setting: path.join("."),
            from: "",
            to: "",
            list: field.type === "throw" ? `${shown(value)}, ` : "",
          })
        }
      />
      {dial?.field.type === "number" && (
        <div class="box-pair">
          <Entry label="From" placeholder="Automatic" wordy={wordy} value={from} onChange={change("from")} />
          <Entry label="To" placeholder="Automatic" wordy={wordy} value={to} onChange={change("to")} />
        </div>
      )}
      {dial?.field.type === "throw" && (
        <Entry label="The throws to try, with commas between" wordy value={list} onChange={change("list")} />
      )}
    </>
  );
  const values = from.trim() || to.trim() ? `${from}..${to}` : list;
  const request: Turned | undefined = dial && { settings, setting, values, path: dial.path, label: dial.label };
  return { form, request };
}
