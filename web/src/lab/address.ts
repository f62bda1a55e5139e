// Where in the lab the page is: "#/lab?tab=compare&scenario=agincourt".
import { query } from "../server";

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
