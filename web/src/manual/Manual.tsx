// The manual covers the screen that it was opened from, so that nothing typed or under way there is lost.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameInAddress, placeInAddress } from "../address";
import { Problem } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Article } from "./Article";
import { type ManualPlace, manualAddress } from "./address";
import { Contents, pageCalled, Results } from "./Contents";

/** How a place was left, for the browser's Back to find it so. */
interface Left {
  top: number;
  typed: string;
}

function wayBack(address: string): string {
  if (gameInAddress(address)) return "Back to my game";
  if (placeInAddress("workshop", address)) return "Back to the workshop";
  if (placeInAddress("lab", address)) return "Back to the lab";
  return /^#?\/?$/.test(address) ? "Home" : "Back";
}

function useCovering(title: string) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [opener, oldTitle] = [document.activeElement, document.title];
    dialog.current?.showModal();
    return () => {
      dialog.current?.close();
      document.title = oldTitle;
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  return dialog;
}

/** `back` is the address of the screen beneath. */
export function Manual({ place, back }: { place: ManualPlace; back: string }) {
  const page = pageCalled(place.page);
  const dialog = useCovering(`${page ? `${page.title} · ` : ""}Manual · Sandtable`);
  const main = useRef<HTMLElement>(null);
  const [typed, setTyped] = useState("");
  const [arrival, setArrival] = useState<{ top?: number }>({});

  function arrive(left?: Left): void {
    setTyped(left?.typed ?? "");
    setArrival({ top: left?.top });
  }
  useLayoutEffect(() => arrive(history.state?.manual), [place.page, place.at]);
  useLayoutEffect(() => {
    const headings = [...(main.current?.querySelectorAll<HTMLElement>("[data-anchor]") ?? [])];
    const heading = headings.slice(1).find(({ dataset }) => dataset.anchor === place.at);
    (heading ?? main.current)?.focus({ preventScroll: true });
    if (heading && arrival.top === undefined) heading.scrollIntoView();
    else main.current?.scrollTo(0, arrival.top ?? 0);
  }, [arrival]);

  function onClick({ target }: MouseEvent): void {
    const link = (target as Element).closest("a");
    if (link?.href === location.href) arrive();
    else if (link) history.replaceState({ manual: { top: main.current?.scrollTop ?? 0, typed } satisfies Left }, "");
  }

  function onType(words: string): void {
    setTyped(words);
    main.current?.scrollTo(0, 0);
  }

  return (
    <dialog
      ref={dialog}
      class="manual"
      aria-label="Manual"
      onClickCapture={onClick}
      onClose={() => placeInAddress("manual", location.hash) && location.assign(back || "#/")}
    >
      <header>
        <a class="button" href={back || "#/"}>
          <Icon name="back" /> {wayBack(back)}
        </a>
        <a class="button" href={manualAddress({})}>
          Contents
        </a>
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search"
          value={typed}
          onInput={(event) => onType(event.currentTarget.value)}
        />
      </header>
      <div>
        {page && <Contents beside={page.id} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
        <main ref={main} tabIndex={0}>
          {typed.trim() ? (
            <Results typed={typed} />
          ) : page ? (
            <Article key={page.id} page={page} />
          ) : (
            <>
              <h1>Manual</h1>
              <Problem text={place.page && "The manual has no such page."} />
              <Contents />
            </>
          )}
        </main>
      </div>
    </dialog>
  );
}
