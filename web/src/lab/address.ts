// Where in the lab the page is: "#/lab?tab=compare&scenario=agincourt".
import { screenAddress } from "../address";
import type { JsonObject } from "../types";

export interface LabPlace {
  tab?: string;
  scenario?: string;
  variant?: string;
  game?: string;
}

export function labAddress(place: LabPlace): string {
  return screenAddress("lab", { ...place });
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
