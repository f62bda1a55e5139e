/** Writes the C file that src/draw/svg/art.h declares. Usage, from web/: node art.cjs OUTPUT */
import { readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import fonts from "fonteditor-core";
import { icons, thickening } from "./icons";

/** ART_LETTERS in art.h. */
const LETTERS = 0x180;

/** The fallback is the broadest font that a viewer without ours is likely to use. */
const faces = [
  { id: "FACE_ROMAN", font: "im-fell-english", cut: "400-normal", fallback: "dejavu-serif" },
  { id: "FACE_ITALIC", font: "im-fell-english", cut: "400-italic", fallback: "dejavu-serif" },
  { id: "FACE_SANS", font: "barlow", cut: "600-normal", fallback: "dejavu-sans" },
  { id: "FACE_TEXT", font: "barlow", cut: "400-normal", fallback: "dejavu-sans" },
];

const arrays: string[] = [];

/** Adds an array to the file, and returns an initialiser for an Embedded. */
function embed(name: string, bytes: Buffer): string {
  const array = `bytes_${arrays.length}`;
  arrays.push(`static const unsigned char ${array}[] = {${bytes.join(",").replace(/(.{100,}?,)/g, "$1\n")},0};`);
  return `{"${name}", (const char *)${array}, ${bytes.length}}`;
}

function iconEntries(): string[] {
  const set: { icons: Record<string, { body: string }> } = JSON.parse(
    readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8"),
  );
  return Object.entries(icons).map(([ours, theirs]) => {
    const outline = set.icons[theirs]?.body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/)?.[1];
    if (!outline) throw new Error(`game-icons has no "${theirs}" that is a single path.`);
    const stroke = ours in thickening ? ` stroke="currentColor" stroke-width="${thickening[ours]}"` : "";
    return embed(ours, Buffer.from(`fill="currentColor"${stroke} d="${outline}"`));
  });
}

function fontFile(font: string, cut: string, format: string): Buffer {
  return readFileSync(`node_modules/@fontsource/${font}/files/${font}-latin-${cut}.${format}`);
}

function trueTypeOf(font: string, cut: string): ArrayBuffer {
  const inflate = (table: number[]) => [...inflateSync(Buffer.from(table))];
  return fonts.woff2ttf(new Uint8Array(fontFile(font, cut, "woff")).buffer, { inflate });
}

/** By code point, in thousandths of an em. Undefined where the font lacks the letter. */
function advancesIn(trueType: ArrayBuffer): (number | undefined)[] {
  const { cmap, glyf, head } = fonts.createFont(trueType, { type: "ttf" }).get();
  return Array.from({ length: LETTERS }, (_, code) => {
    const glyph = cmap[code] ? glyf[cmap[code]] : undefined;
    return glyph && Math.ceil((1000 * glyph.advanceWidth) / (head.unitsPerEm as number));
  });
}

function fontEntries(): string[] {
  return faces.map(({ id, font, cut, fallback }) => {
    const own = trueTypeOf(font, cut);
    const fallbackAdvances = advancesIn(trueTypeOf(fallback, "400-normal")).map((advance) => advance ?? 1000);
    const advances = advancesIn(own).map((advance, code) => advance ?? fallbackAdvances[code]);
    const woff2 = embed(`${font}-${cut}`, fontFile(font, cut, "woff2"));
    const trueType = embed(`${font}-${cut}`, Buffer.from(own));
    return `[${id}] = {${woff2}, ${trueType}, {${advances}}, {${fallbackAdvances}}}`;
  });
}

const output = process.argv[2];
if (!output) throw new Error("Name the C file to write.");
const tables = [
  `const Embedded art_icons[] = {\n${iconEntries().join(",\n")},\n{0}};`,
  `const Font art_fonts[FACES] = {\n${fontEntries().join(",\n")}};`,
];
writeFileSync(output, ['#include "draw/svg/art.h"', ...arrays, ...tables, ""].join("\n"));
