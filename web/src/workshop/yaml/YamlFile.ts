// Changes to a YAML text that leave every other character as it was, and lose no comment.
import { type Comment, type Entry, fold, type Part, parse } from "./parts";
import { block, flow, itemLines, pairLines, type Written } from "./write";

/** Names, and places in lists counted from 0. */
export type Place = (string | number)[];

interface Step {
  parent: Part;
  entry: Entry;
}

function within(part: Part): Step[] {
  return part.entries.flatMap((entry) => [{ parent: part, entry }, ...within(entry.value)]);
}

function copyOf(part: Part): Written {
  if (part.target) return copyOf(part.target);
  if (part.kind === "list") return { items: part.entries.map(({ value }) => copyOf(value)) };
  if (part.kind === "map")
    return { pairs: part.entries.map(({ key = "", value }) => [key, copyOf(value)]), brief: part.flow };
  if (part.style === "lines") return { lines: part.text.trimEnd().split("\n") };
  return part.style === "plain" && part.text === "remove" ? { raw: part.text } : part.text;
}

export class YamlFile {
  private root!: Part;
  private comments!: Comment[];

  constructor(public text: string) {
    this.splice(0, 0, "");
  }

  find(place: Place): Part | undefined {
    const steps = this.steps(place);
    return steps.length < place.length ? undefined : (steps.at(-1)?.entry.value ?? this.root);
  }

  /** As `find`, for a part that is to change: if it is repeated with & and *, each repeat is first written out. */
  open(place: Place): Part | undefined {
    const part = this.find(place);
    if (part?.anchor || part?.target) this.unshare(part.target ?? part);
    return this.find(place);
  }

  hasComments(place: Place): boolean {
    const entry = this.steps(place).at(-1)?.entry;
    return entry !== undefined && this.commentsBetween(entry.start, this.lineEnd(entry.end)).length > 0;
  }

  /** Makes any names that lead to it. A new name goes at the end, or after the last of `earlier` that is there. */
  set(place: Place, value: Written, earlier: string[] = []): void {
    this.unshareWithin(place);
    const steps = this.steps(place);
    const last = steps.at(-1);
    const part = last?.entry.value ?? this.root;
    const [key, ...rest] = place.slice(steps.length).map(String);
    const inner = rest.reduceRight<Written>((part, name) => ({ pairs: [[name, part]] }), value);
    const known = part.entries.filter((entry) => earlier.includes(fold(entry.key ?? "")));
    const before = known.at(-1) ?? part.entries.at(-1);
    if (key === undefined || part.kind !== "map" || !before) {
      if (last) this.replace(last, key === undefined ? value : { pairs: [[key, inner]] });
    } else if (part.flow) {
      this.splice(before.end, before.end, `, ${flow(key)}: ${flow(inner)}`);
    } else {
      this.addAfter(before, pairLines(key, inner, this.column(before.start)));
    }
  }

  /** Into a list that has a dash before each item. */
  insert(list: Place, index: number, value: Written): void {
    const entries = this.find(list)?.entries ?? [];
    const neighbour = entries[Math.max(index - 1, 0)] as Entry;
    const indent = this.column(neighbour.start);
    if (index > 0) this.addAfter(neighbour, itemLines(value, indent));
    else this.splice(neighbour.start, neighbour.start, `${itemLines(value, indent)}\n${" ".repeat(indent)}`);
  }

  rename(place: Place, key: string): void {
    const entry = this.steps(place)[place.length - 1]?.entry;
    if (entry) this.splice(entry.start, entry.keyEnd, flow(key));
  }

  remove(place: Place): void {
    this.unshareWithin(place);
    const step = this.steps(place)[place.length - 1];
    if (!step) return;
    const { parent, entry } = step;
    const index = parent.entries.indexOf(entry);
    const [before, next] = [parent.entries[index - 1], parent.entries[index + 1]];
    const from = this.lineStart(entry.start);
    if (!before && !next) {
      this.set(place.slice(0, -1), parent.kind === "map" ? { pairs: [] } : { items: [] });
    } else if (parent.flow || this.text.slice(from, entry.start).trim()) {
      this.overwrite(next ? entry.start : (before as Entry).end, next ? next.start : entry.end, "");
    } else {
      const to = this.lineEnd(entry.end);
      this.splice(from, to + 1, this.asLines(this.commentsBetween(from, to), entry.start - from));
    }
  }

  private steps(place: Place): Step[] {
    const steps: Step[] = [];
    let parent = this.root;
    for (const key of place) {
      const entry =
        typeof key === "number"
          ? parent.entries[key]
          : parent.entries.find((entry) => entry.key !== undefined && fold(entry.key) === fold(key));
      if (!entry) break;
      steps.push({ parent, entry });
      parent = entry.value;
    }
    return steps;
  }

  private replace({ parent, entry }: Step, value: Written): void {
    if (parent.flow) {
      const lead = entry.key === undefined ? "" : entry.after > entry.keyEnd ? " " : ": ";
      const from = entry.value.start > entry.after && !entry.value.anchor ? entry.value.start : entry.after;
      this.overwrite(from, entry.end, (from > entry.after ? "" : lead) + flow(value));
      return;
    }
    const indent = this.column(entry.start);
    const lines =
      entry.key === undefined ? itemLines(value, indent).slice(1) : block(value, indent, this.column(entry.after));
    const [first = "", ...rest] = lines.split("\n");
    // The spaces that line a value up stay, and so does a comment on its first line.
    const head = this.text.slice(entry.after, this.lineEnd(entry.after));
    const [comment] = this.commentsBetween(entry.after, entry.after + head.length);
    const remark = comment ? (/\s*$/.exec(head.slice(0, comment.start - entry.after))?.[0] ?? "") + comment.text : "";
    const gap = (rest.length === 0 && /^ +(?=[^\s#])/.exec(head)?.[0]) || " ";
    const text = [first.replace(/^ /, gap) + remark, ...rest].join("\n");
    this.overwrite(entry.after, this.lineEnd(entry.end), text, comment);
  }

  /** Comments that would be lost go on lines of their own, above. */
  private overwrite(from: number, to: number, text: string, kept?: Comment): void {
    const lost = this.commentsBetween(from, to).filter((comment) => comment !== kept);
    const line = this.lineStart(from);
    const lead = this.text.slice(line, from);
    this.splice(line, to, this.asLines(lost, lead.length - lead.trimStart().length) + lead + text);
  }

  private addAfter(entry: Entry, lines: string): void {
    const end = this.lineEnd(entry.end);
    this.splice(end, end, `\n${" ".repeat(this.column(entry.start))}${lines}`);
  }

  private unshare({ start }: Part): void {
    const all = () => within(this.root);
    const repeat = () => all().find(({ entry }) => entry.value.target?.start === start);
    for (let step = repeat(); step; step = repeat()) this.replace(step, copyOf(step.entry.value));
    const marked = all().find(({ entry }) => entry.value.anchor && entry.value.start === start)?.entry.value.anchor;
    const mark = this.text.lastIndexOf(`&${marked}`, start);
    if (marked) this.splice(mark - Number(this.text[mark - 1] === " "), mark + marked.length + 1, "");
  }

  private unshareWithin(place: Place): void {
    for (;;) {
      const part = this.find(place);
      const inside = part ? [part, ...within(part).map(({ entry }) => entry.value)] : [];
      const shared = inside.find(({ anchor, target }) => anchor || target);
      if (!shared) return;
      this.unshare(shared.target ?? shared);
    }
  }

  private splice(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    ({ root: this.root, comments: this.comments } = parse(this.text));
  }

  private commentsBetween(from: number, to: number): Comment[] {
    return this.comments.filter(({ start }) => start >= from && start < to);
  }

  private asLines(comments: Comment[], indent: number): string {
    return comments.map(({ text }) => `${" ".repeat(indent)}${text}\n`).join("");
  }

  private lineStart(at: number): number {
    return this.text.slice(0, at).lastIndexOf("\n") + 1;
  }

  private lineEnd(at: number): number {
    return `${this.text}\n`.indexOf("\n", at);
  }

  private column(at: number): number {
    return at - this.lineStart(at);
  }
}
