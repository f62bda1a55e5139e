// New YAML, laid out as the built-in scenarios are.

/** Text; YAML to go in as it is; a list; a block of lines; or names with values, on one line if they are `brief`. */
export type Written =
  | string
  | { raw: string }
  | { items: Written[]; tall?: boolean }
  | { lines: string[] }
  | { pairs: [string, Written][]; brief?: boolean };

const WIDTH = 120;

export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export function quoted(text: string): string {
  return /["“”„\\]/.test(text) ? `'${text.replace(/'/g, "''")}'` : `"${text}"`;
}

export function scalar(typed: string, inBrackets = false): string {
  const text = oneLine(typed);
  const plain = /^-?[\p{L}\p{N}][^:#[\]{}"“”„‘]*$/u.test(text) && !(inBrackets && /[,?]/.test(text));
  return plain && !/^remove$/i.test(text) ? text : quoted(text);
}

export function flow(value: Written): string {
  if (typeof value === "string") return scalar(value, true);
  if ("raw" in value) return value.raw;
  if ("pairs" in value) return `{${value.pairs.map(([key, part]) => `${flow(key)}: ${flow(part)}`).join(", ")}}`;
  return `[${("lines" in value ? value.lines : value.items).map(flow).join(", ")}]`;
}

function wrapped(words: string[], first: number, indent: number): string {
  let column = first;
  return words.reduce((text, word) => {
    const fits = !text || column + 1 + word.length <= WIDTH;
    column = (fits ? column + 1 : indent) + word.length;
    return text ? `${text}${fits ? " " : `\n${" ".repeat(indent)}`}${word}` : word;
  }, "");
}

export function pairLines(key: string, value: Written, indent: number): string {
  const name = `${scalar(key)}:`;
  return name + block(value, indent, indent + name.length);
}

export function itemLines(value: Written, indent: number): string {
  return `-${block(value, indent, indent + 1).replace(/^\n +/, " ")}`;
}

/** What follows a colon or a dash. `indent` is that of its line, and `column` where the value may begin. */
export function block(value: Written, indent: number, column: number): string {
  const below = (lines: string[]) => lines.map((line) => `\n${" ".repeat(indent + 2)}${line}`).join("");
  if (typeof value === "string") {
    const short = column + value.length < WIDTH || !oneLine(value).includes(" ");
    return short ? ` ${scalar(value)}` : ` >-${below([wrapped(oneLine(value).split(" "), indent + 1, indent + 2)])}`;
  }
  if ("raw" in value) return ` ${value.raw}`;
  if ("lines" in value) return ` |${below(value.lines)}`;
  if ("pairs" in value) {
    const brief = value.pairs.length === 0 || (value.brief && column + flow(value).length < WIDTH);
    return brief ? ` ${flow(value)}` : below(value.pairs.map(([key, part]) => pairLines(key, part, indent + 2)));
  }
  const { items, tall } = value;
  if (items.length > 0 && (tall || items.some((item) => typeof item !== "string")))
    return below(items.map((item) => itemLines(item, indent + 2)));
  const words = items.map((item, index) => flow(item) + (index < items.length - 1 ? "," : ""));
  return ` [${wrapped(words, column + 2, column + 2)}]`;
}
