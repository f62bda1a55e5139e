// A scanned map or a photo of the table, under the grid.

import { useId, useMemo } from "preact/hooks";
import { fieldOf } from "../../board/geometry";
import { Problem } from "../../parts/Dialog";
import { FileButton } from "../../parts/FileButton";
import { useTask } from "../../parts/hooks";
import { IconButton } from "../../parts/Icon";
import { dataAddressOf } from "../../photos/dataAddress";
import { scalePicture } from "../../photos/scalePicture";
import type { Pair } from "../../types";
import { keptForPlay } from "./backdrop";
import type { Chart, Outcome } from "./kit";
import { edgesPath } from "./Marks";
import type { Placement, Tracer, Tracing } from "./useTracing";

const LONGEST_SIDE = 2400;

function fitted(chart: Chart, shape: number): Placement {
  const [width, height] = fieldOf(chart.picture.ground);
  return { centre: [width / 2, height / 2], width: Math.min(width, height / shape), degrees: 0, opacity: 0.6 };
}

async function tracingOf(chart: Chart, file: File): Promise<Tracing> {
  const { jpeg, width, height } = await scalePicture(file, LONGEST_SIDE);
  return { source: await dataAddressOf(jpeg), shape: height / width, ...fitted(chart, height / width) };
}

/** The picture tints the ground, so that what is painted shows through it, and the grid is drawn again on top. */
export function TracingLayer({ chart, tracing }: { chart: Chart; tracing?: Tracing }) {
  const { lattice } = chart;
  const grid = useMemo(
    () => (tracing && !chart.picture.ground.stops ? edgesPath(chart, lattice.edges.keys()) : ""),
    [lattice, !tracing],
  );
  if (!tracing) return null;
  const { source, centre, width, shape, degrees, opacity } = tracing;
  return (
    <g class="tracing">
      <image
        href={source}
        transform={`translate(${centre}) rotate(${degrees}) scale(${width / 1000})`}
        x={-500}
        y={-500 * shape}
        width={1000}
        height={1000 * shape}
        opacity={opacity}
      />
      <path d={grid} opacity={0.6 * opacity} />
    </g>
  );
}

interface SliderProps {
  label: string;
  unit: string;
  range: Pair;
  step: number;
  value: number;
  onChange(value: number): void;
}

function Slider({ label, unit, range: [min, max], step, value, onChange }: SliderProps) {
  const id = useId();
  const nudge = (way: number) => onChange(Math.min(Math.max(value + way * step, min), max));
  return (
    <div class="slider">
      <label for={id}>
        {label} <small aria-hidden="true">{`${Number(value.toFixed(1))}${unit}`}</small>
      </label>
      <IconButton name="minus" label={`${label}: a little less`} onClick={() => nudge(-1)} />
      <input
        {...{ id, min, max, step, value }}
        type="range"
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <IconButton name="plus" label={`${label}: a little more`} onClick={() => nudge(1)} />
    </div>
  );
}

export function TracingPanel({
  chart,
  tracer: { tracing, lay, adjust },
  act,
}: {
  chart: Chart;
  tracer: Tracer;
  act(outcome: Outcome): void;
}) {
  const task = useTask();
  const [across] = fieldOf(chart.picture.ground);
  const { backdrop } = chart;
  const inUse = chart.picture.backdrop !== undefined;
  const name = (value: string) => backdrop && act({ edits: [{ path: [backdrop], value }] });
  const playOn = async (laid: Tracing) => void name(await keptForPlay(chart, laid));
  // A map of places is nearly always traced from the picture that it is to be played on.
  const choose = (file: File) =>
    task.run(async () => {
      const laid = await tracingOf(chart, file);
      if (backdrop && (inUse || chart.picture.ground.stops)) await playOn(laid);
      await lay(laid);
    });
  return (
    <>
      <h2>Trace</h2>
      <p class="help">
        {tracing
          ? "Drag the picture into place, then pick a tool and draw over it."
          : backdrop
            ? "Lay a scanned map under this one. You can draw over it, and play on it."
            : "Lay a scanned map, or a photo of your table, under the grid. It stays in this browser, and is no part of the scenario."}
      </p>
      {tracing && (
        <>
          <Slider
            label="Size"
            unit="%"
            range={[10, 400]}
            step={0.5}
            value={(100 * tracing.width) / across}
            onChange={(share) => adjust({ width: (share * across) / 100 })}
          />
          <Slider
            label="Turn"
            unit="°"
            range={[-180, 180]}
            step={0.5}
            value={tracing.degrees}
            onChange={(degrees) => adjust({ degrees })}
          />
          <Slider
            label="Fade"
            unit="%"
            range={[0, 100]}
            step={5}
            value={100 - 100 * tracing.opacity}
            onChange={(fade) => adjust({ opacity: (100 - fade) / 100 })}
          />
          <div class="button-row">
            <button type="button" onClick={() => adjust(fitted(chart, tracing.shape))}>
              Fit to the map
            </button>
            <button type="button" onClick={() => task.run(() => lay(undefined))}>
              Take it away
            </button>
          </div>
        </>
      )}
      {backdrop && (tracing || inUse) && (
        <div class="button-row">
          {tracing && (
            <button type="button" onClick={() => task.run(() => playOn(tracing))}>
              {inUse ? "Play on it as it lies now" : "Play on this picture"}
            </button>
          )}
          {inUse && (
            <button type="button" onClick={() => name("none")}>
              Play on the drawing alone
            </button>
          )}
        </div>
      )}
      <FileButton class={tracing ? "" : "primary"} accept="image/*" onFiles={choose}>
        {tracing ? "Choose another picture" : "Choose a picture"}
      </FileButton>
      <Problem text={task.error} />
    </>
  );
}
