// The map being edited: the server's picture, the tracing, our marks, and the pointer and keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Backdrop } from "../../board/Backdrop";
import { useFit } from "../../board/Board";
import { CameraButtons } from "../../board/CameraButtons";
import { ARROW_BEARINGS, distance, step } from "../../board/geometry";
import { TAP_SLOP, useCamera } from "../../board/useCamera";
import type { Pair } from "../../types";
import type { Fault } from "./faults";
import { type Drag, dragFrom, type Hand, tapAt } from "./gestures";
import type { Chart, Outcome } from "./kit";
import { Marks } from "./Marks";
import { TracingLayer } from "./Tracing";
import type { Tracer } from "./useTracing";

const FINGER_PIXELS = 22;

interface Props {
  /** As the draft stands, and with any drag that is under way. */
  chart: Chart;
  shown: Chart;
  hand: Hand;
  chosen?: string[];
  stroke?: Outcome;
  faults: Fault[];
  tracer: Tracer;
  busy: boolean;
  onPreview(outcome: Outcome | undefined): void;
  onDone(outcome: Outcome): void;
  onKey(key: string): boolean;
}

interface Press {
  screen: Pair;
  from: Pair;
  /** It is ours, and not the camera's. */
  held: boolean;
  moved: boolean;
  drag?: Drag;
  outcome?: Outcome;
}

export function Canvas({ chart, shown, hand, chosen, stroke, faults, tracer, busy, onPreview, onDone, onKey }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const press = useRef<Press | undefined>(undefined);
  const [cursor, setCursor] = useState<Pair>();
  const [finger, setFinger] = useState(FINGER_PIXELS);
  const { ground, layer } = chart.picture;
  const { spare } = useFit(svg, ground.view_box);
  const camera = useCamera(svg, world, ground.view_box, () => press.current?.held === true);

  useLayoutEffect(() => {
    const measure = () => setFinger(Math.round(FINGER_PIXELS / (world.current?.getScreenCTM()?.a || 1)));
    const [resizes, zooms] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resizes.observe(svg.current?.parentElement as Element);
    zooms.observe(world.current as Element, { attributes: true });
    return () => [resizes, zooms].forEach((observer) => void observer.disconnect());
  }, []);

  const begin = (from: Pair) => (hand.tool === "trace" ? tracer.dragFrom(from) : dragFrom(chart, hand, from, finger));

  function down(event: PointerEvent): void {
    // A name that is being typed is settled first. A second finger means that the first was not drawing.
    svg.current?.focus({ preventScroll: true });
    if (press.current?.drag) onPreview(undefined);
    press.current = undefined;
    if (!event.isPrimary || event.button) return;
    const from = camera.pictureAt(event);
    const held = !event.shiftKey && begin(from) !== undefined;
    press.current = { screen: [event.clientX, event.clientY], from, held, moved: false };
    if (held) svg.current?.setPointerCapture(event.pointerId);
    setCursor(from);
  }

  function move(event: PointerEvent): void {
    const now = press.current;
    if (!now) return void (event.pointerType === "mouse" && setCursor(camera.pictureAt(event)));
    if (!event.isPrimary || (!now.moved && distance(now.screen, [event.clientX, event.clientY]) < TAP_SLOP)) return;
    if (!now.moved && now.held) now.drag = begin(now.from);
    now.moved = true;
    setCursor(undefined);
    now.outcome = now.drag?.(camera.pictureAt(event));
    if (now.outcome) onPreview(now.outcome);
  }

  function up(event: PointerEvent): void {
    const now = press.current;
    press.current = undefined;
    if (event.pointerType !== "mouse") setCursor(undefined);
    if (event.type === "pointercancel") onPreview(undefined);
    else if (now?.outcome) onDone(now.outcome);
    else if (now && !now.moved) onDone(tapAt(chart, hand, now.from));
  }

  function type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROW_BEARINGS[event.key];
    if (way !== undefined) {
      const next = step(cursor ?? hand.chosen?.at ?? [finger, finger], way, chart.lattice.side / 2);
      setCursor(next);
      camera.reveal(next);
    } else if (event.key === "Enter" && cursor) onDone(tapAt(chart, hand, cursor));
    else if (!onKey(event.key)) return;
    event.preventDefault();
  }

  return (
    <div class={`board map-canvas spare-${spare} ${hand.tool === "move" ? "" : "drawing"}`} aria-busy={busy}>
      <svg
        ref={svg}
        viewBox={ground.view_box}
        role="application"
        tabindex={0}
        aria-label="The map. The arrow keys move a pointer, and Enter uses the tool there."
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={up}
        onPointerCancel={up}
        onPointerLeave={() => setCursor(undefined)}
        onKeyDown={type}
      >
        <g ref={world}>
          <g dangerouslySetInnerHTML={{ __html: ground.svg }} />
          {!tracer.tracing && <Backdrop scene={chart.picture} />}
          <TracingLayer tracing={tracer.tracing} chart={chart} />
          <g dangerouslySetInnerHTML={{ __html: layer }} />
          <Marks chart={shown} hand={hand} {...{ chosen, stroke, faults, cursor, finger }} />
        </g>
      </svg>
      <CameraButtons camera={camera} of="map" />
    </div>
  );
}
