import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../parts/Icon";
import { Picture } from "../../parts/Picture";
import type { Tool } from "./kit";

/** One of the editor's own tools, or the number of one of the rule set's. */
export type Held = "move" | "erase" | "trace" | number;

export function Swatch({ route }: { route?: string }) {
  return <Picture class="swatch" route={route ?? ""} alt="" draggable={false} />;
}

export function Toolbar(props: { tools: Tool[]; held: Held; onHold(held: Held): void; onSize(): void }) {
  const row = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    row.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [props.held]);
  const button = (held: Held, label: string, picture: ComponentChildren) => (
    <button key={held} type="button" aria-pressed={held === props.held} onClick={() => props.onHold(held)}>
      {picture}
      <span>{label}</span>
    </button>
  );
  return (
    <fieldset ref={row} class="map-tools" aria-label="Tools">
      {button("move", "Move", <Icon name="move" />)}
      {props.tools.map((tool, index) => button(index, tool.owner ?? tool.label, <Swatch route={tool.swatch} />))}
      {button("erase", "Erase", <Icon name="erase" />)}
      {button("trace", "Trace", <Icon name="trace" />)}
      <button type="button" onClick={props.onSize}>
        <Icon name="resize" />
        <span>New, size</span>
      </button>
    </fieldset>
  );
}
