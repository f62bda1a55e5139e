// What this browser keeps for the player. Storage can be full or refused, and then it lasts only as long as the page.

const unstored = new Map<string, string>();

export function remember(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

export function forget(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {}
}

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberedKeys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unstored.keys()])];
  } catch {
    return [...unstored.keys()];
  }
}

/** Whether all that is remembered will outlast the page. */
export const isAllStored = () => unstored.size === 0;
