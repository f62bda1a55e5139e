const collator = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 unit", "2 units". */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "open-sea" as "Open sea". */
export function titleOf(name: string): string {
  return capitalise(name.replace(/[_-]/g, " "));
}

/** Whether a new name is best avoided beside an old one, by the browser's lights. The server says which are the same. */
export function looksAlike(a: string, b: string): boolean {
  return collator.compare(a, b) === 0;
}

/** Never rounded to impossible or certain. */
export function percent(chance: number): string {
  if (chance > 1 - 1e-9) return "100%";
  if (chance < 1e-9) return "0%";
  return chance < 0.005 ? "<1%" : `${Math.min(Math.round(chance * 100), 99)}%`;
}

export function ago(stamp: string): string {
  const minutes = Math.round((Date.now() - Date.parse(stamp)) / 60_000);
  const format = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (!(minutes >= 1)) return "just now";
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 24 * 60) return format.format(-Math.round(minutes / 60), "hour");
  return format.format(-Math.round(minutes / (24 * 60)), "day");
}

/** Whether every word that is sought is somewhere in the text, in any case. */
export function hasWords(text: string, sought: string): boolean {
  return sought
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));
}
