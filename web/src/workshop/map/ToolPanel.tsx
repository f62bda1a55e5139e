// What goes with the tool in hand: how to use it, its palette, what it has drawn, and its settings.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { asObject, fieldAt, valueAt } from "../../forms/values";
import { Choice } from "../../parts/Choice";
import type { Field } from "../../types";
import { capitalise } from "../../words";
import type { Brush, Hand } from "./gestures";
import { sizeOf } from "./ground";
import { KindDialog } from "./KindDialog";
import { type Chart, type Outcome, samePath, type Tool } from "./kit";
import { Members, NameInput } from "./Members";
import { renamed } from "./names";
import { Swatch } from "./Toolbar";
import { added, isLone, isPlaced, settingOf, thingsOf } from "./things";
import { UndrawnList } from "./Undrawn";
import { waysOf } from "./ways";

interface Props {
  chart: Chart;
  hand: Hand;
  chosen?: string[];
  /** For what is in hand. It goes below the palette, which so keeps still. */
  inspector: ComponentChildren;
  act(outcome: Outcome): void;
  onPick(name: string): void;
  onBrush(brush: Brush): void;
  onSize(): void;
}

type ToolProps = Props & { tool: Tool };

const HINTS: Record<string, string> = {
  move: "Pick a tool to draw with. With this one, drag anything to move it, or tap it to change it.",
  erase: "Tap anything to remove it, or drag over several. To remove painted terrain, paint over it.",
  paint: "Tap or drag to paint. Two fingers, or Shift, move the map.",
  rivers: "Drag along the lines of the grid, and back to rub out. Start from a river’s end to lengthen it.",
  crossings: "Tap a river to put one there. Tap it again to take it away.",
  ways: "Drag from one place to another, or tap one and then the other. Tap a way to change its length.",
  areas: "Drag over bare table to lay a piece of that size, or tap for a usual one. Drag a piece to move it.",
  lone: "Tap the map to put it there.",
  placed: "Tap the map to add one. Drag one to move it, or tap it to change it.",
};

const BRUSHES = [
  { value: "fine", label: "Fine" },
  { value: "broad", label: "Broad" },
  { value: "fill", label: "Fill" },
];

function Palette({ chart, tool, hand: { sample }, act, onPick }: ToolProps) {
  const [defining, setDefining] = useState<"new" | "old">();
  return (
    <>
      <fieldset class="palette" aria-label="Kinds">
        {tool.palette.map(({ name, swatch }) => (
          <button key={name} type="button" aria-pressed={name === sample?.name} onClick={() => onPick(name)}>
            <Swatch route={swatch} />
            <span>{capitalise(name)}</span>
          </button>
        ))}
      </fieldset>
      {tool.kinds && (
        <div class="button-row">
          {sample && (
            <button type="button" onClick={() => setDefining("old")}>
              Change {sample.name}…
            </button>
          )}
          <button type="button" onClick={() => setDefining("new")}>
            New type…
          </button>
        </div>
      )}
      {defining && (
        <KindDialog
          {...{ chart, tool, act, onPick }}
          model={sample?.name}
          isNew={defining === "new"}
          onClose={() => setDefining(undefined)}
        />
      )}
    </>
  );
}

function Drawn({ chart, tool, hand, chosen, act }: ToolProps) {
  const rivers = tool.kind === "rivers" ? Object.keys(asObject(valueAt(chart.settings, tool.path))) : [];
  const entries = [
    ...rivers.map((name) => ({ name, path: [...tool.path, name], note: "" })),
    ...(tool.kind === "ways" ? waysOf(chart) : []).map(({ name, path }) => ({ name, path, note: "" })),
    ...thingsOf(chart, tool).map(({ name, path, at, place }) => ({ name, path, note: at ? "" : place })),
  ];
  const word = fieldAt(chart.fields, [...tool.path, "1", tool.place ?? ""])?.word;
  return (
    <>
      {entries.length > 0 && (
        <fieldset class="map-list" aria-label={capitalise(settingOf(chart, tool).noun ?? tool.label)}>
          {entries.map(({ name, path, note }) => (
            <button
              key={name}
              type="button"
              aria-pressed={samePath(path, chosen)}
              onClick={() => act({ edits: [], chosen: path })}
            >
              {name} {note && <small>{note}</small>}
            </button>
          ))}
        </fieldset>
      )}
      {word && (
        <button
          type="button"
          onClick={() => act({ ...added(chart, tool, hand.sample?.name, word), chosen: undefined })}
        >
          Add one off the map ({word})
        </button>
      )}
    </>
  );
}

/** The name and the other settings of the army whose units these are. */
function Army({ chart, tool, act }: ToolProps) {
  const path = tool.path.slice(0, -1);
  const fields = fieldAt(chart.fields, path)?.fields?.filter(({ name }) => name !== tool.path.at(-1)) ?? [];
  return (
    <>
      <NameInput
        label="Side’s name"
        chart={chart}
        path={path}
        onName={(name) => act({ edits: renamed(chart, path, name) })}
      />
      <Members chart={chart} path={path} fields={fields} onEdit={(edits) => act({ edits })} />
    </>
  );
}

function ForTool(props: ToolProps) {
  const { chart, tool, hand, chosen, act } = props;
  const lone = isPlaced(tool) && isLone(chart, tool);
  const aside = tool.aside.map((name) => fieldAt(chart.fields, [name]) as Field);
  return (
    <>
      <h2>{tool.owner ?? tool.label}</h2>
      <p class="help">
        {lone && settingOf(chart, tool).help} {HINTS[tool.kind] ?? HINTS[lone ? "lone" : "placed"]}
      </p>
      {(tool.palette.length > 0 || tool.kinds) && <Palette {...props} />}
      {tool.kind === "paint" && (
        <Choice
          legend="Brush"
          options={BRUSHES}
          value={hand.brush}
          onChange={(brush) => props.onBrush(brush as Brush)}
        />
      )}
      {tool.kind === "paint" && <UndrawnList list={chart.undrawn.filter(({ ground }) => ground)} act={act} />}
      {tool.kind === "ways" && hand.chosen ? <p>From {hand.chosen.name}. Tap the other end.</p> : props.inspector}
      {!lone && <Drawn {...props} />}
      {tool.owner && <Army {...props} />}
      <Members chart={chart} path={[]} fields={aside} onEdit={(edits) => act({ edits, chosen })} />
    </>
  );
}

export function ToolPanel(props: Props) {
  const { chart, hand, chosen, act, onSize } = props;
  if (typeof hand.tool !== "string") return <ForTool {...props} tool={hand.tool} />;
  if (chosen) return <>{props.inspector}</>;
  const { board } = chart.picture;
  return (
    <>
      {hand.tool === "move" && <UndrawnList list={chart.undrawn} act={act} />}
      <h2>{hand.tool === "move" ? `${sizeOf(chart).join(" × ")} ${board === "table" ? "inches" : board}` : "Erase"}</h2>
      <p class="help">{HINTS[hand.tool]}</p>
      {hand.tool === "move" && (
        <button type="button" onClick={onSize}>
          Start a blank map, or resize this one…
        </button>
      )}
    </>
  );
}
