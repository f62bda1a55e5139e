// A chart by Observable Plot, which is fetched only when the first one is shown.
import type * as PlotModule from "@observablehq/plot";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export type Plot = typeof PlotModule;

/** For marks. They follow the light and dark themes, and can be told apart by the colour-blind. */
export const inks = {
  first: "var(--chart-first)",
  second: "var(--chart-second)",
  quiet: "var(--chart-quiet)",
  strong: "var(--ink)",
  ground: "var(--card)",
};

interface Props {
  title: string;
  /** What it shows, in words, for those who cannot see it. */
  alternative: string;
  /** How to read it. */
  help?: string;
  /** Plot's own legends need inline styles, which the page's policy forbids. */
  legend?: { label: string; ink: string }[];
  /** The width is filled in, and colours are taken as they are given. */
  options(plot: Plot, width: number): PlotModule.PlotOptions;
}

let loaded: Plot | undefined;

export function Chart({ title, alternative, help, legend, options }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState(loaded);
  const [failed, setFailed] = useState(false);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    import("@observablehq/plot").then(
      (module) => {
        loaded = module;
        setPlot(module);
      },
      () => setFailed(true),
    );
  }, []);
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    const measure = () => setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!plot || !width) return;
    const drawn = plot.plot({ color: { type: "identity" }, ...options(plot, width), width, figure: false });
    // The policy would refuse Plot's style element; chart.css does its work.
    for (const style of drawn.querySelectorAll("style")) style.remove();
    drawn.setAttribute("aria-hidden", "true");
    holder.current?.replaceChildren(drawn);
  }, [plot, width, options]);
  return (
    <figure class="chart">
      <figcaption>
        <strong>{title}</strong> {help && <span class="help">{help}</span>}
      </figcaption>
      {legend && (
        <ul class="chart-legend">
          {legend.map(({ label, ink }) => (
            <li key={label}>
              <svg viewBox="0 0 1 1" aria-hidden="true">
                <rect width="1" height="1" rx="0.2" fill={ink} />
              </svg>
              {label}
            </li>
          ))}
        </ul>
      )}
      <div ref={holder} class="chart-plot" role="img" aria-label={alternative} />
      {failed && <p>{alternative}</p>}
    </figure>
  );
}
