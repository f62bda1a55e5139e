// Where in the lab the page is: "#/lab?tab=compare&scenario=agincourt".
import { screenAddress } from "../address";
import type { Edit } from "../forms/changes";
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

/** What waits for the lab to open. Changed settings are too long for an address. */
export const waiting: { place?: LabPlace; edit?: Edit } = {};

export function openLab(place: LabPlace, settings?: JsonObject): void {
  waiting.edit = { about: place.game ?? place.scenario, mine: settings };
  location.hash = labAddress(place);
}
