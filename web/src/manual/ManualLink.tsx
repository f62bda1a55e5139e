import type { ComponentChildren } from "preact";
import { Icon } from "../parts/Icon";
import { type ManualPlace, manualAddress } from "./address";

export function ManualLink({ children = "Manual", ...place }: ManualPlace & { children?: ComponentChildren }) {
  return (
    <a class="button" href={manualAddress(place)}>
      <Icon name="rules" /> {children}
    </a>
  );
}
