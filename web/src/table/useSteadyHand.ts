import { useRef } from "preact/hooks";

const BOUNCE_MS = 300;
const BOUNCE_PIXELS = 24;

/**
 * A handler for the capture of clicks. The second half of a double tap was meant for the button that the first one
 * hit, so it is dropped if the game has moved on to another `stage` between the two.
 */
export function useSteadyHand(stage: string): (event: MouseEvent) => void {
  const last = useRef({ time: 0, stage, x: 0, y: 0 });
  return (event) => {
    const { time, x, y } = last.current;
    const bounced =
      event.detail > 0 &&
      event.timeStamp - time < BOUNCE_MS &&
      Math.hypot(event.clientX - x, event.clientY - y) < BOUNCE_PIXELS;
    if (bounced && stage !== last.current.stage) event.stopPropagation();
    else last.current = { time: event.timeStamp, stage, x: event.clientX, y: event.clientY };
  };
}
