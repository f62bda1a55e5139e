/** Writes the players' pages of the manual as HTML, in the JSON that src/manual/types.ts describes.
 * Usage: node manual.cjs ROOT OUTPUT, where ROOT holds README.md and docs/. It fails if a link leads nowhere. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import { manualAddress } from "../src/manual/address";
import type { Chapter, Page, Section } from "../src/manual/types";

const [root = "", output] = process.argv.slice(2);
if (!output) throw new Error("Name the project's folder, and the file to write.");

const markdown = new MarkdownIt();
const { escapeHtml } = markdown.utils;
const parse = (file: string) => markdown.parse(readFileSync(join(root, file), "utf8"), {});
const wordsOf = (inline?: Token) => inline?.children?.map(({ content }) => content).join("") ?? "";

const filesIn = (folder: string) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const files = [...filesIn("docs"), ...filesIn("docs/rules")]
  .filter((file) => file.endsWith(".md") && file !== "docs/architecture.md")
  .sort();
const idOf = (file: string) => file.slice("docs/".length, -".md".length);

/** Where each heading is among the tokens, with the anchor that GitHub gives it. */
function headingsOf(tokens: Token[]): { index: number; heading: string; anchor: string }[] {
  const seen = new Map<string, number>();
  return tokens.flatMap(({ type }, index) => {
    if (type !== "heading_open") return [];
    const heading = wordsOf(tokens[index + 1]);
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    const repeats = seen.get(slug) ?? 0;
    seen.set(slug, repeats + 1);
    return { index, heading, anchor: repeats ? `${slug}-${repeats}` : slug };
  });
}

const deadLinks: string[] = [];

/** The file and anchor that a link in the file `from` leads to. */
function follow(from: string, link: string): { file: string; anchor?: string } {
  const [path, anchor] = decodeURI(link).split("#");
  const file = path ? posix.join(posix.dirname(from), path) : from;
  const hasAnchor = () => !file.endsWith(".md") || headingsOf(parse(file)).some((each) => each.anchor === anchor);
  if (!existsSync(join(root, file)) || (anchor && !hasAnchor())) deadLinks.push(`${from}: ${link} leads nowhere.`);
  return { file, anchor };
}

const isOutside = (link: string) => /^(https?|mailto):/.test(link);

/** A link to what the app does not have is left as its words, and a picture as its description. */
function pointLinks(from: string, tokens: Token[]): void {
  let plain = false;
  for (const token of tokens) {
    const link = token.attrGet("href") ?? token.attrGet("src") ?? "";
    const target = link && !isOutside(link) ? follow(from, link) : undefined;
    if (token.type === "image") token.type = "text";
    if (token.type === "link_open") {
      plain = target !== undefined && !files.includes(target.file);
      if (target) token.attrSet("href", manualAddress({ page: idOf(target.file), at: target.anchor }));
      else token.attrs?.push(["target", "_blank"], ["rel", "noreferrer"]);
    }
    if (token.tag === "a") token.hidden = plain;
  }
}

// What is too wide for a phone scrolls, so the keyboard must be able to reach it.
const code = (tokens: Token[], index: number) =>
  `<pre tabindex="0"><code>${escapeHtml(tokens[index]?.content ?? "")}</code></pre>\n`;
Object.assign(markdown.renderer.rules, {
  fence: code,
  code_block: code,
  table_open: () => '<div class="wide-table" tabindex="0"><table>\n',
  table_close: () => "</table></div>\n",
});

/** The page's content policy allows no inline style. A cell of `prose` is not squeezed to a word a line. */
function classifyCell(cell: Token, words: string): void {
  const alignment = cell.attrGet("style")?.replace("text-align:", "align-");
  cell.attrs = null;
  if (alignment) cell.attrJoin("class", alignment);
  if (words.length > 60) cell.attrJoin("class", "prose");
}

function pageOf(file: string): Page {
  const tokens = parse(file);
  const headings = headingsOf(tokens);
  if (headings[0]?.index !== 0) throw new Error(`${file} must begin with its title.`);
  for (const [index, token] of tokens.entries()) {
    pointLinks(file, token.children ?? []);
    if (token.type === "th_open" || token.type === "td_open") classifyCell(token, wordsOf(tokens[index + 1]));
  }
  const sections = headings.map(({ index, heading, anchor }, number): Section => {
    const body = tokens.slice(index + 3, headings[number + 1]?.index);
    const level = Number(tokens[index]?.tag.slice(1));
    return { heading, anchor, level, html: markdown.renderer.render(body, markdown.options, {}) };
  });
  return { id: idOf(file), title: headings[0].heading, sections };
}

/** The pages that one of the README's tables links to in its first column, each with the words of its second. */
function listedUnder(heading: string): Chapter["entries"] {
  const rows: Token[][] = [];
  let within = false;
  for (const token of parse("README.md")) {
    if (token.type === "table_close" && within) break;
    if (token.type === "tr_open") rows.push([]);
    if (token.type === "table_close") rows.length = 0;
    if (token.type === "inline") rows.at(-1)?.push(token);
    within ||= wordsOf(rows[0]?.[0]) === heading;
  }
  if (!within) throw new Error(`README.md has no table headed "${heading}".`);
  const entries = new Map<string, string>();
  for (const [first, second] of rows) {
    const link = first?.children?.find(({ type }) => type === "link_open")?.attrGet("href");
    const file = link && !isOutside(link) ? follow("README.md", link).file : "";
    if (files.includes(file) && !entries.has(file)) entries.set(file, wordsOf(second));
  }
  return [...entries].map(([file, about]) => ({ page: idOf(file), about }));
}

/** A page that the table leaves out goes at the end. */
function chapter(title: string, heading: string, folder: string): Chapter {
  const entries = listedUnder(heading);
  for (const page of files.filter((file) => posix.dirname(file) === folder).map(idOf))
    if (!entries.some((entry) => entry.page === page)) entries.push({ page, about: "" });
  return { title, entries };
}

const contents = [chapter("Using Sandtable", "For players", "docs"), chapter("The games", "Scenario", "docs/rules")];
const pages = files.map(pageOf);
if (deadLinks.length > 0) {
  console.error(deadLinks.join("\n"));
  process.exit(1);
}
writeFileSync(output, JSON.stringify({ contents, pages }));
