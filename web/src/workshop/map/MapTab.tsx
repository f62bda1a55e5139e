// The map and army editor. It knows no rule set: the server says which settings are drawn, and with which tool.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { fieldAt } from "../../forms/values";
import { Problem } from "../../parts/Dialog";
import type { Field } from "../../types";
import type { Draft, DraftProblem, TabProps } from "../draft";
import { Canvas } from "./Canvas";
import { faultOf } from "./faults";
import type { Brush, Hand } from "./gestures";
import { Inspector } from "./Inspector";
import { after, type Chart, type Edit, edited, type Outcome, samePath, type Tool } from "./kit";
import { latticeOf } from "./lattice";
import { NoMap } from "./NoMap";
import { SizeDialog } from "./SizeDialog";
import { type Held, Toolbar } from "./Toolbar";
import { ToolPanel } from "./ToolPanel";
import { TracingPanel } from "./Tracing";
import { allThings, removed, turnedBy } from "./things";
import { useDrawing } from "./useDrawing";
import { useTracing } from "./useTracing";

function isOnMap(field: Field): boolean {
  const parts = field.scenario ? [] : (field.fields ?? (field.item ? [field.item] : []));
  return ["grid", "point"].includes(field.type) || parts.some(isOnMap);
}

export const hasMap = (draft: Draft) => draft.fields.some(isOnMap);

/** A cell may have been given by the name of a place, which has since moved or gone. */
function mayBeNamed(field: Field | undefined): boolean {
  const cell = field?.item ?? field;
  return cell?.type === "cell" && cell.choices !== undefined;
}

/** An outcome as changes to the whole scenario. */
function editsFor({ values, inherited }: Draft, chart: Chart, { edits, cleared = [] }: Outcome): Edit[] {
  const whole = (path: string[]) => ["settings", ...path];
  return [
    ...edits.map((edit) => ({
      ...edit,
      path: whole(edit.path),
      references: edit.references?.map(whole),
      outright: mayBeNamed(fieldAt(chart.fields, edit.path)),
    })),
    ...Object.entries(values.variants)
      .filter(([, { settings }]) => settings.some((name) => cleared.includes(name)))
      .map(([name]) => ({ path: ["variants", name] })),
    // Words that came with the old map describe it, and not this one.
    ...(cleared.length > 0 && values.about && values.about === inherited?.about
      ? [{ path: ["about"], value: "" }]
      : []),
  ];
}

/** In full, since the foot has room for only two lines. */
function FaultWords({ words }: { words: string }) {
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "start" }), []);
  return (
    <p ref={box} class="problem map-fault">
      {words}
    </p>
  );
}

function Editor({ draft, wanted, chart, busy, preview, onPreview }: EditorProps) {
  const handTools = chart.tools.filter(isHandTool);
  const fault = wanted && faultOf(chart, wanted);
  const [held, setHeld] = useState<Held>(fault?.tool ? handTools.indexOf(fault.tool) : "move");
  const [picks, setPicks] = useState<Record<string, string>>({});
  const [brush, setBrush] = useState<Brush>("fine");
  const [last, setLast] = useState<Outcome>({ edits: [], chosen: fault?.path });
  const [sizing, setSizing] = useState(false);
  const tracer = useTracing(draft.name);

  const tool = typeof held === "number" ? (handTools[held] ?? "move") : held;
  const palette = typeof tool === "string" ? [] : tool.palette;
  const usual = typeof tool !== "string" && tool.kind === "paint" ? palette[1] : undefined;
  const sample = palette.find(({ name }) => name === picks[held]) ?? usual ?? palette[0];
  const chosen = allThings(chart).find(({ path }) => samePath(path, last.chosen));
  const hand: Hand = { tool, sample, brush, chosen };
  const shown = preview ? after(chart, preview.edits) : chart;
  const faults = draft.problems.filter(({ warning }) => !warning).map((problem) => faultOf(chart, problem));
  const faultWords = fault && <FaultWords words={fault.words} />;

  function act(outcome: Outcome): void {
    onPreview(undefined);
    setLast(outcome);
    if (outcome.edits.length > 0) draft.change(editsFor(draft, chart, outcome));
  }

  function hold(next: Held): void {
    setHeld(next);
    setLast({ edits: [] });
  }

  function obey(key: string): boolean {
    const way = { "[": -1, "]": 1 }[key];
    if (key === "Escape") act({ edits: [] });
    else if (chosen && ["Delete", "Backspace"].includes(key)) act(removed(chart, chosen));
    else if (way && chosen?.tool.facing) act(turnedBy(chart, chosen, way));
    else return false;
    return true;
  }

  return (
    <div class="map-editor">
      <Toolbar tools={handTools} held={held} onHold={hold} onSize={() => setSizing(true)} />
      <Canvas
        {...{ chart, shown, hand, tracer, onPreview }}
        busy={busy || !draft.checked}
        chosen={(preview ?? last).chosen}
        stroke={preview ?? (busy ? last : undefined)}
        faults={draft.checked && !preview ? faults : []}
        onDone={act}
        onKey={obey}
      />
      <section key={held} class="map-panel" aria-label="The tool in hand">
        {!last.chosen && faultWords}
        {tool === "trace" ? (
          <TracingPanel chart={chart} tracer={tracer} act={act} />
        ) : (
          <ToolPanel
            {...{ chart, hand, act }}
            chosen={last.chosen}
            inspector={
              last.chosen && (
                <>
                  {samePath(last.chosen, fault?.path) && faultWords}
                  <Inspector chart={chart} path={last.chosen} last={last} act={act} />
                </>
              )
            }
            onPick={(name) => setPicks({ ...picks, [held]: name })}
            onBrush={setBrush}
            onSize={() => setSizing(true)}
          />
        )}
      </section>
      <div class="map-notes">
        <Problem text={last.refusal} />
        {!last.refusal && chart.undrawn.some(({ ground }) => ground) && <p class="diced">Dice add terrain</p>}
      </div>
      {sizing && <SizeDialog chart={chart} act={act} onClose={() => setSizing(false)} />}
    </div>
  );
}

interface EditorProps {
  draft: Draft;
  wanted?: DraftProblem;
  chart: Chart;
  /** The picture is behind. */
  busy: boolean;
  preview?: Outcome;
  onPreview(outcome: Outcome | undefined): void;
}

const isHandTool = ({ kind }: Tool) => kind !== "mark";

export function MapTab({ draft, wanted }: TabProps) {
  const [preview, setPreview] = useState<Outcome>();
  const { settings } = draft.values;
  const { drawing, error, fresh } = useDrawing(draft, preview ? edited(settings, preview.edits) : settings);
  const picture = drawing?.picture;
  const lattice = useMemo(() => picture && latticeOf(picture.ground), [picture?.ground.view_box]);
  if (error) return <NoMap draft={draft} error={error} />;
  if (!drawing || !picture || !lattice)
    return (
      <div class="workshop-form">
        <Problem text={drawing && "These rules have no tools for drawing their map."} />
      </div>
    );
  const chart: Chart = { ...drawing, picture, lattice, settings, fields: draft.fields };
  return <Editor draft={draft} wanted={wanted} chart={chart} busy={!fresh} preview={preview} onPreview={setPreview} />;
}
