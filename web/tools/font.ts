/** As much of the WOFF and TrueType formats as it takes to unpack a font and measure its letters. */
import { inflateSync } from "node:zlib";

interface Table {
  tag: string;
  checksum: number;
  data: Buffer;
}

export interface Font {
  flavour: number;
  tables: Table[];
}

export function readWoff(file: Buffer): Font {
  const tables = Array.from({ length: file.readUInt16BE(12) }, (_, index) => {
    const entry = file.subarray(44 + 20 * index);
    const start = entry.readUInt32BE(4);
    const stored = file.subarray(start, start + entry.readUInt32BE(8));
    const data = stored.length < entry.readUInt32BE(12) ? inflateSync(stored) : stored;
    return { tag: entry.toString("latin1", 0, 4), checksum: entry.readUInt32BE(16), data };
  });
  return { flavour: file.readUInt32BE(4), tables };
}

export function toTrueType({ flavour, tables }: Font): Buffer {
  const directory = Buffer.alloc(12 + 16 * tables.length);
  const power = Math.floor(Math.log2(tables.length));
  directory.writeUInt32BE(flavour, 0);
  directory.writeUInt16BE(tables.length, 4);
  directory.writeUInt16BE(16 << power, 6);
  directory.writeUInt16BE(power, 8);
  directory.writeUInt16BE(16 * tables.length - (16 << power), 10);
  let offset = directory.length;
  const bodies = tables.map(({ tag, checksum, data }, index) => {
    const entry = directory.subarray(12 + 16 * index);
    entry.write(tag, "latin1");
    entry.writeUInt32BE(checksum, 4);
    entry.writeUInt32BE(offset, 8);
    entry.writeUInt32BE(data.length, 12);
    const padded = Buffer.concat([data], (data.length + 3) & ~3);
    offset += padded.length;
    return padded;
  });
  return Buffer.concat([directory, ...bodies]);
}

function table(font: Font, tag: string): Buffer {
  const found = font.tables.find((each) => each.tag === tag);
  if (!found) throw new Error(`The font has no ${tag} table.`);
  return found.data;
}

/** The map of the Basic Multilingual Plane, which is the one in format 4. */
function characterMap(font: Font): Buffer {
  const cmap = table(font, "cmap");
  for (let index = 0; index < cmap.readUInt16BE(2); index++) {
    const map = cmap.subarray(cmap.readUInt32BE(8 + 8 * index));
    if (map.readUInt16BE(0) === 4) return map;
  }
  throw new Error("The font has no character map in format 4.");
}

/** 0 if the font lacks the character. */
function glyphOf(font: Font, code: number): number {
  const map = characterMap(font);
  const column = map.readUInt16BE(6);
  let end = 14;
  while (map.readUInt16BE(end) < code) end += 2;
  const first = map.readUInt16BE(end + 2 + column);
  if (code < first) return 0;
  const delta = map.readUInt16BE(end + 2 + 2 * column);
  const range = end + 2 + 3 * column;
  if (map.readUInt16BE(range) === 0) return (code + delta) & 0xffff;
  const glyph = map.readUInt16BE(range + map.readUInt16BE(range) + 2 * (code - first));
  return glyph && (glyph + delta) & 0xffff;
}

/** In thousandths of an em, or undefined if the font lacks the character. */
export function advanceOf(font: Font, code: number): number | undefined {
  const glyph = glyphOf(font, code);
  if (glyph === 0) return undefined;
  const last = table(font, "hhea").readUInt16BE(34) - 1;
  const advance = table(font, "hmtx").readUInt16BE(4 * Math.min(glyph, last));
  return Math.ceil((1000 * advance) / table(font, "head").readUInt16BE(18));
}
