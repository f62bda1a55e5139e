// Where in the lab the page is: "#/lab?tab=compare&scenario=agincourt".
import { query } from "../server";
import type { JsonObject } from "../types";

export interface LabPlace {
  tab?: string;
  scenario?: string;
  variant?: string;
  game?: string;
}

export function labAddress(place: LabPlace): string {
  return `#/lab${query({ ...place })}`.replace(/\?$/, "");
}

export function labInAddress(hash: string): LabPlace | undefined {
  const found = /^#\/lab(\?.*)?$/.exec(hash);
  return found ? Object.fromEntries(new URLSearchParams(found[1])) : undefined;
}

// Changed settings are too long for an address, so they wait here for the lab to open.
let carried: JsonObject | undefined;

export function openLab(place: LabPlace, settings?: JsonObject): void {
  carried = settings;
  location.hash = labAddress(place);
}

export function takeCarried(): JsonObject | undefined {
  const settings = carried;
  carried = undefined;
  return settings;
}
