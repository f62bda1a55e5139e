// Where each part of a YAML text is.
import { CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, type Node, type Pair, parseDocument } from "yaml";

export interface Part {
  kind: "text" | "list" | "map" | "alias";
  start: number;
  end: number;
  /** In brackets of its own. */
  flow: boolean;
  text: string;
  style?: "plain" | "lines";
  entries: Entry[];
  anchor?: string;
  /** What an alias repeats. */
  target?: Part;
}

export interface Entry {
  key?: string;
  /** Of its key, its dash, or else its value. */
  start: number;
  keyEnd: number;
  /** Just past its colon or dash. */
  after: number;
  end: number;
  value: Part;
}

export interface Comment {
  start: number;
  text: string;
}

const spellings: [RegExp, string][] = [
  [/[‘’‚´`ʼ′]/g, "'"],
  [/[“”„″«»]/g, '"'],
  [/[‐‑‒–—―−]/g, "-"],
  [/ł/g, "l"],
  [/ø/g, "o"],
  [/[đð]/g, "d"],
  [/ħ/g, "h"],
  [/ı/g, "i"],
  [/æ/g, "ae"],
  [/œ/g, "oe"],
  [/þ/g, "th"],
  [/ß/g, "ss"],
  [/×/g, "x"],
];

/** The same for any two spellings that the program takes for one name. See src/scenario/fold.c. */
export function fold(name: string): string {
  return spellings
    .reduce((text, [odd, plain]) => text.replace(odd, plain), name.toLowerCase())
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/(\d?)[\s'_-]+(?=(\d?))/g, (_, before, after) => (before && after ? `${before} ` : before));
}

/** What the program forgives and YAML does not, put right with every character left in its place. */
function straightened(text: string): string {
  return text
    .replace(/[\u00a0\u2007\u2009\u202f\u3000]/g, " ")
    .replace(/^```[^:\n]*$/gm, (fence) => " ".repeat(fence.length))
    .replace(/(^ *(?:- +)?|: +|[[{,] *)[“”„"]([^“”„"\\\n]*)[“”„"](?= *(?:$|[#:,\]}]))/gm, '$1"$2"')
    .replace(/(^ *(?:- +)?|: +|[[{,] *)‘([^‘"\\\n]*)’(?= *(?:$|[#:,\]}]))/gm, '$1"$2"');
}

function commentsIn(source: string, text: string): Comment[] {
  const comments: Comment[] = [];
  let start = 0;
  let inScalar = false;
  for (const token of new Lexer().lex(source)) {
    if (!inScalar && token[0] === "#") comments.push({ start, text: text.slice(start, start + token.length) });
    if (inScalar || ![CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(token)) start += token.length;
    inScalar = !inScalar && token === CST.SCALAR;
  }
  return comments;
}

/** The program lets brackets go on at any indent, and YAML does not. This puts each pair of them on one line. */
function joined(source: string, comments: Comment[]): string {
  const tokens = /\B#.*|\B"(?:\\.|[^"\\\n])*"|\B'[^'\n]*'|[[\]{}\n]/g;
  let depth = 0;
  return source.replace(tokens, (token, start: number) => {
    if ("[{".includes(token) && (depth > 0 || /(^|[:-] +|\n *)$/.test(source.slice(0, start)))) depth++;
    else if ("]}".includes(token)) depth = Math.max(depth - 1, 0);
    else if (depth > 0 && token[0] === "#") comments.push({ start, text: token });
    return depth > 0 && /^[#\n]/.test(token) ? " ".repeat(token.length) : token;
  });
}

const documentOf = (source: string) =>
  parseDocument(source, { schema: "failsafe", keepSourceTokens: true, strict: false });

/** Throws if the text is not YAML. */
export function parse(text: string): { root: Part; comments: Comment[] } {
  const bracketed: Comment[] = [];
  let source = straightened(text);
  let document = documentOf(source);
  const [error] = document.errors;
  if (error) {
    source = joined(source, bracketed);
    document = documentOf(source);
  }
  if (document.errors.length > 0)
    throw new Error(`Line ${error?.linePos?.[0].line} is laid out in a way that the forms cannot follow.`);
  const anchors = new Map<string, Part>();
  const trimmed = (end: number) => source.slice(0, end).trimEnd().length;

  function entryOf(pair: Pair): Entry {
    const [start = 0, keyEnd = 0] = (pair.key as Node).range ?? [];
    const colon = pair.srcToken?.sep?.find(({ type }) => type === "map-value-ind");
    const after = colon ? colon.offset + 1 : keyEnd;
    const value = partOf(pair.value, after);
    return { key: String(isScalar(pair.key) ? pair.key.value : ""), start, keyEnd, after, end: value.end, value };
  }

  /** In {at: 18,4}, YAML takes the 4 for a name with no value. */
  function joinPoints(entries: Entry[]): Entry[] {
    return entries.filter((entry, index) => {
      const before = entries[index - 1];
      if (!before || entry.after > entry.keyEnd || !/^[\d.]/.test(entry.key ?? "")) return true;
      before.end = before.value.end = entry.end;
      before.value.text += `,${entry.key}`;
      return false;
    });
  }

  function itemsOf(node: Node, items: unknown[]): Entry[] {
    const token = node.srcToken;
    return items.map((item, index) => {
      const marks = token?.type === "block-seq" ? token.items[index]?.start : [];
      const dash = marks?.find(({ type }) => type === "seq-item-ind")?.offset;
      const start = dash ?? (item as Node).range?.[0] ?? 0;
      const after = dash === undefined ? start : dash + 1;
      const value = partOf(item, after);
      return { start, keyEnd: start, after, end: value.end, value };
    });
  }

  function partOf(node: unknown, after: number): Part {
    const part: Part = { kind: "text", start: after, end: after, flow: false, text: "", entries: [] };
    if (!isNode(node) || !node.range || node.range[0] === node.range[1]) return part;
    Object.assign(part, { start: node.range[0], end: trimmed(node.range[1]) });
    if (isAlias(node)) return { ...part, kind: "alias", target: anchors.get(node.source) };
    part.anchor = node.anchor;
    if (node.anchor) anchors.set(node.anchor, part);
    if (isScalar(node)) {
      const lines = node.type === "BLOCK_LITERAL";
      return Object.assign(part, { text: node.value, style: lines ? "lines" : node.type === "PLAIN" && "plain" });
    }
    part.kind = isMap(node) ? "map" : "list";
    part.flow = node.flow ?? false;
    part.entries = isSeq(node) ? itemsOf(node, node.items) : joinPoints(node.items.map(entryOf));
    if (!part.flow) part.end = part.entries.at(-1)?.end ?? part.end;
    return part;
  }

  return { root: partOf(document.contents, 0), comments: [...commentsIn(source, text), ...bracketed] };
}
