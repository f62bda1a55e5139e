// Fetching a backup and handing it over, and what the server says of backups.
import { download } from "../parts/download";
import { request, requestFile } from "../server";

/** How many there are of each kind of thing. */
type Amounts = Record<string, number>;

export interface Status {
  all: Amounts;
  not_backed_up: Amounts;
  words: string;
}

export interface Saved {
  name: string;
  file: Blob;
  words: string;
  warnings: string[];
}

export interface Restored {
  words: string[];
  differences: string[];
}

export const hasAny = (amounts: Amounts) => Object.values(amounts).some((count) => count > 0);

/** Without reading the rest, which may be more than the page has room for. */
async function lastLineOf(file: Blob): Promise<string> {
  for (let size = 1 << 16; ; size *= 4) {
    const tail = (await file.slice(-size).text()).trimEnd();
    const start = tail.lastIndexOf("\n") + 1;
    if (start > 0 || size >= file.size) return tail.slice(start);
  }
}

/** Play counts as backed up only once the whole file has come and has gone to the player. */
export async function backUp(): Promise<Saved> {
  const file = await requestFile("backup/file");
  const lastLine = JSON.parse(await lastLineOf(file));
  const name = `sandtable-backup-${lastLine.date}.jsonl`;
  download(name, file);
  return { name, file, ...(await request<Pick<Saved, "words" | "warnings">>("POST", "backup/saved", lastLine)) };
}
