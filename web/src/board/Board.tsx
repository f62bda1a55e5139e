// The board: the server's picture, our marks on it, and the gestures.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { samePlace } from "../table/offers";
import type { Play } from "../table/usePlay";
import type { Pair, Piece, Scene, Suggestion } from "../types";
import { Backdrop, useBackdropChoice } from "./Backdrop";
import { CameraButtons } from "./CameraButtons";
import { ARROW_BEARINGS, cellAt, distance, nearest, pieceAt, pointName, STOP_REACH, step } from "./geometry";
import { Layer } from "./Layer";
import { Chosen, Ghost, placeOf, Reach, Suggestions, Targets, Traces } from "./Marks";
import { TAP_SLOP, useCamera } from "./useCamera";

/** So that a cell, or an inch and a half, is big enough for a finger. */
const LEAST_PIXELS_A_UNIT = { hexes: 0.5, squares: 0.5, table: 0.28, none: 0 };

interface Props {
  scene: Scene;
  /** All of it is to be in view, however small. */
  whole?: boolean;
  play: Play;
  suggestions: Suggestion[];
  onSuggestion(order: string): void;
  /** While this is given, a touch only names a place. */
  onPlace?(place: string): void;
  onBattle(number: number): void;
}

interface Drag {
  piece: Piece;
  turning: boolean;
  start: Pair; // on the screen
  grabbed: Pair; // on the picture
  moved: boolean;
}

/**
 * The smallest marks are drawn larger as the board is drawn smaller, so that they can still be read. The zoom buttons
 * go on whichever side has room to spare.
 */
export function useFit(svg: { current: Element | null }, viewBox: string): { markSize: number; spare: string } {
  const [fit, setFit] = useState({ markSize: 1, spare: "above" });
  useLayoutEffect(() => {
    const [, , width = 1, height = 1] = viewBox.split(" ").map(Number);
    const observer = new ResizeObserver(([entry]) => {
      const across = (entry?.contentRect.width ?? width) / width;
      const down = (entry?.contentRect.height ?? height) / height;
      setFit({
        markSize: Math.min(Math.max(0.8 / Math.min(across, down), 1), 2.4),
        spare: across < down ? "above" : "beside",
      });
    });
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, [viewBox]);
  return fit;
}

export function Board({ scene, whole, play, suggestions, onSuggestion, onPlace, onBattle }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  const dragged = useRef(false);
  const { ground } = scene;
  const [onPicture, togglePicture] = useBackdropChoice();
  const { markSize, spare } = useFit(svg, ground.view_box);
  const size = ground.cells ? Math.min(markSize, 1.25) : markSize;

  function pieceOf(target: Element): Piece | undefined {
    const number = Number(target.closest<SVGElement>("[data-piece]")?.dataset.piece);
    return scene.pieces.find((piece) => piece.number === number);
  }

  function gripOf(target: Element): { piece: Piece; turning: boolean } | undefined {
    if (onPlace) return undefined;
    if (play.actor && target.closest("[data-grip]")) return { piece: play.actor, turning: true };
    const piece = play.actors.find((actor) => actor.move && actor.number === pieceOf(target)?.number);
    return piece && { piece, turning: false };
  }

  const camera = useCamera(svg, world, ground.view_box, (target) => gripOf(target) !== undefined);
  const advised = suggestions.map((suggestion) => placeOf(scene, suggestion)).find(Boolean);
  const focus = advised ?? play.actor?.at ?? scene.traces.at(-1)?.to ?? scene.pieces.find((piece) => piece.active)?.at;
  useEffect(() => {
    const start = focus ?? scene.pieces.find((piece) => piece.at)?.at;
    if (whole) camera.fit();
    else if (start) camera.closeIn(start, LEAST_PIXELS_A_UNIT[ground.stops ? "table" : scene.board]);
  }, [ground.view_box, whole]);
  useEffect(() => focus && camera.reveal(focus), [String(focus), markSize]);

  function press(event: PointerEvent): void {
    const grip = event.isPrimary ? gripOf(event.target as Element) : undefined;
    dragged.current = false;
    drag.current = grip && {
      ...grip,
      start: [event.clientX, event.clientY],
      grabbed: camera.pictureAt(event),
      moved: false,
    };
  }

  function move(event: PointerEvent): void {
    const held = drag.current;
    if (!held?.piece.at || (!held.moved && distance(held.start, [event.clientX, event.clientY]) < TAP_SLOP)) return;
    if (!held.moved) svg.current?.setPointerCapture(event.pointerId);
    held.moved = true;
    const [x, y] = camera.pictureAt(event);
    const carried: Pair = [x - held.grabbed[0] + held.piece.at[0], y - held.grabbed[1] + held.piece.at[1]];
    play.aim(held.piece, held.turning ? [x, y] : carried, held.turning);
  }

  function release(event: PointerEvent): void {
    const held = drag.current;
    drag.current = undefined;
    if (!held?.moved) return;
    dragged.current = true;
    // Dropped on an enemy, it is an attack; dropped where it was, it is nothing.
    const under = pieceAt(ground, scene.pieces, camera.pictureAt(event));
    if (
      event.type === "pointercancel" ||
      (!held.turning && distance(held.start, [event.clientX, event.clientY]) < 2 * TAP_SLOP)
    )
      play.cancel();
    else if (!held.turning && under && under.side !== held.piece.side && under.strength) play.touchPiece(under);
    else play.drop();
  }

  function tap(event: MouseEvent): void {
    if (dragged.current) return;
    const at = camera.pictureAt(event);
    const cell = cellAt(ground, nearest(ground.stops ?? [], (stop) => stop, at, STOP_REACH) ?? at);
    const target = event.target as Element;
    // A footprint comes before whatever is drawn over it, such as another's tag or the handle for turning.
    const underfoot = pieceAt(ground, scene.pieces, at);
    const piece =
      underfoot ?? pieceOf(target) ?? scene.pieces.find((each) => cell && each.at && distance(each.at, cell[1]) < 1);
    const battlefield = Number(target.closest<SVGElement>("[data-battle]")?.dataset.battle);
    const suggested = target.closest<SVGElement>("[data-advised]")?.dataset.advised;
    if (suggested) onSuggestion(suggested);
    else if (onPlace) {
      if (cell || !ground.cells) onPlace(cell?.[0] ?? pointName(ground, at));
    } else if (battlefield && !play.offers.some((offer) => samePlace(offer.at, cell?.[1]))) onBattle(battlefield);
    else if (piece) play.touchPiece(piece);
    else if (target.closest("[data-grip]")) play.startTurning();
    else play.touchPlace(cell?.[1] ?? at);
  }

  function type(event: KeyboardEvent): void {
    const way = ARROW_BEARINGS[event.key];
    const { actor, plan } = play;
    if (way !== undefined && actor?.move && actor.at) {
      const from = plan && !plan.turning ? plan.to : actor.at;
      play.aim(actor, step(from, way, (ground.inch ?? 0) * (event.shiftKey ? 0.1 : 1)), false);
    } else if (event.key === "Enter" && plan) play.commit();
    else return;
    event.preventDefault();
  }

  const chosen = scene.pieces.find((piece) => piece.number === play.inspected?.number);
  const steerable = play.actor?.move !== undefined;
  return (
    <div class={`board spare-${spare}`}>
      <svg
        ref={svg}
        viewBox={ground.view_box}
        role="application"
        tabindex={steerable ? 0 : -1}
        aria-label={
          steerable
            ? "The board. The arrow keys plan a move, and Enter makes it."
            : "The board. Every order is also a button."
        }
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onClick={tap}
        onKeyDown={type}
      >
        <g ref={world}>
          <g dangerouslySetInnerHTML={{ __html: ground.svg }} />
          {onPicture && <Backdrop scene={scene} />}
          <g class="marks">
            <Reach scene={scene} piece={chosen} plan={play.plan} />
            <Traces scene={scene} />
          </g>
          <Layer scene={scene} />
          <g class="marks">
            {!play.plan && <Targets scene={scene} offers={play.offers} actor={play.actor} size={size} />}
            {chosen && (
              <Chosen
                scene={scene}
                piece={chosen}
                turnable={
                  Boolean(play.actor?.turn && play.actor.move) &&
                  play.plan?.turning !== false &&
                  play.actor?.number === chosen.number
                }
                size={size}
              />
            )}
            {!play.plan && <Suggestions scene={scene} suggestions={suggestions} size={markSize} />}
            {play.plan && <Ghost scene={scene} plan={play.plan} size={size} />}
          </g>
        </g>
      </svg>
      <CameraButtons camera={camera} of="board">
        {scene.backdrop && (
          <IconButton
            name="trace"
            label={onPicture ? "Show the drawing" : "Show the picture"}
            onClick={togglePicture}
          />
        )}
      </CameraButtons>
    </div>
  );
}
