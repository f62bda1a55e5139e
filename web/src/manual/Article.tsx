import { Fold } from "../parts/Fold";
import { manualAddress } from "./address";
import type { Page, Section } from "./types";

function Part({ section: { heading, anchor, level, html } }: { section: Section }) {
  const Heading = `h${level}` as "h1";
  return (
    <>
      <Heading data-anchor={anchor} tabIndex={-1}>
        {heading}
      </Heading>
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}

/** One page, with a list of its main headings under its opening words. */
export function Article({ page: { id, sections } }: { page: Page }) {
  const parts = sections.map((section) => <Part key={section.anchor} section={section} />);
  const main = sections.filter(({ level }) => level === 2);
  return (
    <article>
      {parts[0]}
      {main.length > 2 && (
        <Fold title="On this page">
          {main.map(({ anchor, heading }) => (
            <a key={anchor} href={manualAddress({ page: id, at: anchor })}>
              {heading}
            </a>
          ))}
        </Fold>
      )}
      {parts.slice(1)}
    </article>
  );
}
