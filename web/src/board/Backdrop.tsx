// A picture of a campaign's map, in place of the drawing. The drawing shows if the picture cannot be had.
import { useState } from "preact/hooks";
import { useAddressOf } from "../parts/Picture";
import { recall, remember } from "../parts/storage";
import type { Scene } from "../types";
import { fieldOf } from "./geometry";

export function Backdrop({ scene: { backdrop, ground } }: { scene: Scene }) {
  const address = useAddressOf(backdrop && `workshop/pictures/${encodeURIComponent(backdrop.picture)}`);
  const [missing, setMissing] = useState<string>();
  const [width, height] = fieldOf(ground);
  if (!backdrop || !address || missing === address) return null;
  return (
    <g class="backdrop">
      <image href={address} {...{ width, height }} preserveAspectRatio="none" onError={() => setMissing(address)} />
      <use href={`#${backdrop.lines}`} />
    </g>
  );
}

/** Whether this browser shows the picture, where there is one. */
export function useBackdropChoice(): [boolean, () => void] {
  const [shown, setShown] = useState(recall<boolean>("backdrop") ?? true);
  return [
    shown,
    () => {
      remember("backdrop", !shown);
      setShown(!shown);
    },
  ];
}
