// The part of the page's address after the #, which says what is on the screen.
import { query } from "./server";

export const gameAddress = (id: string) => `#/game/${id}`;
export const gameInAddress = (hash: string) => /^#\/game\/(\d+)$/.exec(hash)?.[1];

export function openGame(id: string): void {
  location.hash = gameAddress(id);
}

/** Such as "#/lab?tab=compare". */
export function screenAddress(screen: string, place: Record<string, string | undefined>): string {
  return `#/${screen}${query(place)}`.replace(/\?$/, "");
}

export function placeInAddress(screen: string, hash: string): Record<string, string> | undefined {
  const [path, ...rest] = hash.split("?");
  return path === `#/${screen}` ? Object.fromEntries(new URLSearchParams(rest.join("?"))) : undefined;
}
