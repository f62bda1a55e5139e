// Where in the workshop the page is: "#/workshop?scenario=kinder&tab=rules". With no scenario, it lists them.
import { screenAddress } from "../address";

export interface WorkshopPlace {
  scenario?: string;
  tab?: string;
  /** Asks for a new scenario that starts from this one, or that keeps the rules of this game. */
  from?: string;
  game?: string;
}

export function workshopAddress(place: WorkshopPlace): string {
  return screenAddress("workshop", { ...place });
}
