// The list of the manual's pages, and what a search of them finds.
import manual from "manual-pages";
import { manualAddress } from "./address";
import { search } from "./search";

const MOST_FOUND = 30;

export const pageCalled = (id?: string) => manual.pages.find((page) => page.id === id);

/** Beside a page, it has only the titles. */
export function Contents({ beside }: { beside?: string }) {
  return (
    <nav class={beside ? "manual-side" : "manual-contents"} aria-label="Contents">
      {manual.contents.map(({ title, entries }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul>
            {entries.map(({ page, about }) => (
              <li key={page}>
                <a href={manualAddress({ page })} aria-current={page === beside ? "page" : undefined}>
                  {pageCalled(page)?.title}
                </a>
                {!beside && <p class="help">{about}</p>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}

export function Results({ typed }: { typed: string }) {
  const found = search(manual.pages, typed);
  const count = found.length > MOST_FOUND ? `The best ${MOST_FOUND} of ${found.length}` : found.length;
  return (
    <div class="manual-contents">
      <p role="status">
        {found.length === 0
          ? "No part of the manual has all those words."
          : `${count} ${found.length === 1 ? "place" : "places"} in the manual:`}
      </p>
      <ul>
        {found.slice(0, MOST_FOUND).map(({ page, section, excerpt: [before, match, after] }) => (
          <li key={`${page.id} ${section.anchor}`}>
            <a href={manualAddress({ page: page.id, at: section.anchor })}>
              {page.title}
              {section.level > 1 && `: ${section.heading}`}
            </a>
            <p class="help">
              {before}
              {match && <mark>{match}</mark>}
              {after}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
