// The server's drawing of the pieces, which glide from where they were. The server escapes all the text in it.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../types";

const GLIDE = { duration: 420, easing: "ease-in-out" };

export function Layer({ scene }: { scene: Scene }) {
  const group = useRef<SVGGElement>(null);
  const places = useRef(new Map<string, string>());
  useLayoutEffect(() => {
    const before = places.current;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    places.current = new Map();
    for (const piece of group.current?.querySelectorAll<SVGGElement>("[data-piece]") ?? []) {
      const { e, f } = piece.transform.baseVal.getItem(0).matrix;
      const number = piece.dataset.piece ?? "";
      const now = `translate(${e}px, ${f}px)`;
      const was = before.get(number);
      places.current.set(number, now);
      if (still || before.size === 0 || was === now) continue;
      piece.animate(was ? { transform: [was, now] } : { opacity: [0, 1] }, GLIDE);
    }
  }, [scene.layer]);
  return <g ref={group} dangerouslySetInnerHTML={{ __html: scene.layer }} />;
}
