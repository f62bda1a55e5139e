import { asObject, fieldAt, valueAt, withValue } from "../forms/values";
import { Choice } from "../parts/Choice";
import type { Field, JsonObject } from "../types";

const ownPath = ["fog"];
const battlesPath = ["battle", "settings", "fog"];

interface Props {
  fields: Field[];
  settings: JsonObject;
  onChange(settings: JsonObject): void;
}

/** The setting of a land battle, or of a campaign's battles. Other games have none, and show nothing. */
export function FogChoice({ fields, settings, onChange }: Props) {
  const path = [ownPath, battlesPath].find((one) => fieldAt(fields, one)?.type === "flag");
  if (!path) return null;
  return (
    <Choice
      legend={path === ownPath ? "Fog of war" : "Fog of war in battles"}
      options={[
        { value: "off", label: "Everything in view" },
        {
          value: "on",
          label: "Hidden armies",
          about:
            "Units start as numbered blinds, some of them dummies, until they are spotted or attack. Ambushes and reserves are secret.",
        },
      ]}
      value={valueAt(settings, path) === true ? "on" : "off"}
      onChange={(fog) => onChange(asObject(withValue(settings, path, fog === "on")))}
    />
  );
}
