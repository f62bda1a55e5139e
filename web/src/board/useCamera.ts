// Panning and zooming, by d3-zoom. The transform is set directly, so that a gesture causes no rendering.
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Pair } from "../types";

/** A finger may wander so many pixels and still have tapped. */
export const TAP_SLOP = 8;
const MOST_ZOOM = 10;

export interface Camera {
  zoomBy(factor: number): void;
  fit(): void;
  /** Pans, if the point is out of sight. */
  reveal(at: Pair): void;
  /** Zooms in round a point, until a picture unit is at least so many pixels. */
  closeIn(at: Pair, pixels: number): void;
  pictureAt(event: { clientX: number; clientY: number }): Pair;
}

/** `isGrip` says whether a gesture that starts on an element drags that, and not the board. */
export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  world: RefObject<SVGGElement | null>,
  viewBox: string,
  isGrip: (target: Element) => boolean,
): Camera {
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>(), []);
  const selection = () => select(svg.current as SVGSVGElement);
  const matrix = () => world.current?.getScreenCTM() ?? new DOMMatrix();
  behaviour.filter(
    (event: Event) => event.type === "wheel" || (!(event as MouseEvent).button && !isGrip(event.target as Element)),
  );

  useLayoutEffect(() => {
    const [x = 0, y = 0, width = 0, height = 0] = viewBox.split(" ").map(Number);
    behaviour
      .scaleExtent([1, MOST_ZOOM])
      .translateExtent([
        [x, y],
        [x + width, y + height],
      ])
      .clickDistance(TAP_SLOP)
      .on("zoom", ({ transform }) => world.current?.setAttribute("transform", transform.toString()));
    selection().call(behaviour).on("dblclick.zoom", null).call(behaviour.transform, zoomIdentity);
  }, [viewBox]);

  return {
    zoomBy: (factor) => behaviour.scaleBy(selection(), factor),
    fit: () => behaviour.transform(selection(), zoomIdentity),
    reveal([x, y]) {
      const seen = new DOMPoint(x, y).matrixTransform(matrix());
      const frame = svg.current?.getBoundingClientRect();
      // Clear of the zoom buttons, and with room for a tag.
      const margin = 64;
      const inSight =
        frame &&
        seen.x > frame.left + margin &&
        seen.x < frame.right - margin &&
        seen.y > frame.top + margin &&
        seen.y < frame.bottom - margin;
      if (!inSight) behaviour.translateTo(selection(), x, y);
    },
    closeIn([x, y], pixels) {
      if (matrix().a >= 0.8 * pixels) return; // a little small is better than a little cropped
      behaviour.scaleTo(selection(), (zoomTransform(svg.current as SVGSVGElement).k * pixels) / matrix().a);
      behaviour.translateTo(selection(), x, y);
    },
    pictureAt({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix().inverse());
      return [x, y];
    },
  };
}
