// The thing or river in hand: its name, settings and marks, and turning and removing it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { fieldAt, valueAt } from "../../forms/values";
import { IconButton } from "../../parts/Icon";
import { type Chart, type Edit, type Outcome, samePath } from "./kit";
import { Members, NameInput } from "./Members";
import { hasMark, marked, marksFor, renamed, takesMany, withoutName } from "./names";
import * as things from "./things";
import { withoutWay } from "./ways";

interface Props {
  chart: Chart;
  path: string[];
  /** What put it in hand. */
  last: Outcome;
  act(outcome: Outcome): void;
}

function Buttons({ chart, thing, act }: Props & { thing: things.Thing }) {
  const word = fieldAt(chart.fields, things.placePath(thing))?.word;
  const turn = (way: number) => act(things.turnedBy(chart, thing, way));
  return (
    <div class="button-row">
      {thing.tool.facing && thing.at && (
        <>
          <IconButton name="undo" label="Turn left" onClick={() => turn(-1)} />
          <IconButton name="redo" label="Turn right" onClick={() => turn(1)} />
        </>
      )}
      {word && thing.at && (
        <button type="button" onClick={() => act({ ...things.moved(chart, thing, word), chosen: undefined })}>
          Off the map
        </button>
      )}
      {!things.isLone(chart, thing.tool) && (
        <button type="button" onClick={() => act(things.removed(chart, thing))}>
          Remove
        </button>
      )}
    </div>
  );
}

export function Inspector(props: Props) {
  const { chart, path, last, act } = props;
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (last.edits.length === 0 || last.unnamed) box.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  const thing = things.allThings(chart).find((each) => samePath(each.path, path));
  const tool = thing?.tool ?? chart.tools.find((each) => samePath(each.path, path.slice(0, -1)));
  if (!tool || valueAt(chart.settings, path) === undefined) return null;
  const name = path.at(-1) ?? "";
  const change = (edits: Edit[]) => act({ edits, chosen: path });

  function rename(to: string): void {
    act({ edits: renamed(chart, path, to), chosen: [...path.slice(0, -1), to] });
  }

  return (
    <fieldset ref={box} class="inspector">
      <legend>{thing && things.settingOf(chart, tool).type !== "named" ? thing.name : tool.label}</legend>
      {things.settingOf(chart, tool).type === "named" && (
        <NameInput label="Name" chart={chart} path={path} ask={last.unnamed} onName={rename} />
      )}
      {thing && !thing.at && <p class="help">It is not on the map. Tap the map to put it there.</p>}
      {thing && !tool.place && thing.at && <p class="help">At {thing.place}. Drag it to move it.</p>}
      {(thing || tool.kind === "ways") && (
        <Members chart={chart} path={path} fields={fieldAt(chart.fields, path)?.fields ?? []} onEdit={change} />
      )}
      {marksFor(chart, tool).map((mark) => (
        <label key={String(mark.path)} class="member">
          <span>
            {mark.label} {mark.owner && <small>{mark.owner}</small>}
          </span>
          <input
            type="checkbox"
            checked={hasMark(chart, mark, name)}
            disabled={hasMark(chart, mark, name) && !takesMany(chart, mark)}
            onChange={(event) => change(marked(chart, mark, name, event.currentTarget.checked))}
          />
        </label>
      ))}
      {thing ? (
        <Buttons {...props} thing={thing} />
      ) : (
        <button
          type="button"
          onClick={() => act(tool.kind === "ways" ? withoutWay(chart, path) : { edits: withoutName(chart, path) })}
        >
          Remove
        </button>
      )}
    </fieldset>
  );
}
