// Finding words in the manual.
import type { Page, Section } from "./types";

export interface Found {
  page: Page;
  section: Section;
  /** The words before the first match, the match, and those after it. */
  excerpt: [string, string, string];
}

const BEFORE = 50;
const AFTER = 110;

/** Without capitals, accents or curly apostrophes, and of the same length. */
function fold(text: string): string {
  return text
    .replace(/’/g, "'")
    .replace(/[À-ž]/g, (letter) => letter.normalize("NFD").charAt(0))
    .toLowerCase();
}

const texts = new Map<Section, { text: string; folded: string }>();

function textOf(section: Section) {
  let known = texts.get(section);
  if (!known) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: section.html });
    const text = (content.textContent ?? "").replace(/\s+/g, " ").trim();
    known = { text, folded: fold(text) };
    texts.set(section, known);
  }
  return known;
}

function excerptOf(section: Section, terms: RegExp[]): Found["excerpt"] {
  const { text, folded } = textOf(section);
  const match = terms.map((term) => [...folded.matchAll(term)][0]).find(Boolean);
  const start = match?.index ?? 0;
  const end = start + (match?.[0].length ?? 0);
  return [
    start > BEFORE ? text.slice(start - BEFORE, start).replace(/^\S*/, "…") : text.slice(0, start),
    text.slice(start, end),
    text.length > end + AFTER ? text.slice(end, end + AFTER).replace(/\S*$/, "…") : text.slice(end),
  ];
}

/**
 * The sections that have all the words, or words that begin with them. Those with one in their heading come first, and
 * then those that say it most.
 */
export function search(pages: Page[], typed: string): Found[] {
  const words = fold(typed).match(/[\p{L}\p{N}_']+/gu);
  if (!words) return [];
  const startOf = (term: string) => new RegExp(`\\b${term}`, "g");
  const needed = words.map(startOf);
  const terms = [startOf(words.join(" ")), ...needed];
  const count = (term: RegExp, text: string) => Math.min(text.match(term)?.length ?? 0, 9);
  const scored = pages.flatMap((page) =>
    page.sections.flatMap((section) => {
      const scoreOf = (term: RegExp) => 20 * count(term, fold(section.heading)) + count(term, textOf(section).folded);
      const score = terms.reduce((sum, term) => sum + scoreOf(term), 0);
      return score > 0 && needed.every((word) => scoreOf(word) + count(word, fold(page.title)) > 0)
        ? { score, found: { page, section, excerpt: excerptOf(section, terms) } }
        : [];
    }),
  );
  return scored.sort((one, other) => other.score - one.score).map(({ found }) => found);
}
