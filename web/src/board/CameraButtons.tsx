import type { ComponentChildren } from "preact";
import { IconButton } from "../parts/Icon";
import type { Camera } from "./useCamera";

const ZOOM_STEP = 1.5;

export function CameraButtons({
  camera,
  of,
  children,
}: {
  camera: Camera;
  of: "board" | "map";
  children?: ComponentChildren;
}) {
  return (
    <div class="zoom-buttons">
      <IconButton name="plus" label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton name="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <IconButton name="fit" label={`Show the whole ${of}`} onClick={camera.fit} />
      {children}
    </div>
  );
}
