// Pages as they will come out, with the buttons that print and save them.
import { useRef, useState } from "preact/hooks";
import { useAddressOf } from "../parts/Picture";

/** `route` gives one file of HTML; until there is one, there is no `preview`. */
export function usePages(route: string | undefined, title: string | undefined) {
  const [loaded, setLoaded] = useState<string>();
  const frame = useRef<HTMLIFrameElement>(null);
  const page = useAddressOf(route);
  const actions = (
    <>
      {page && (
        <a class="button" href={page} download={`${title}.html`}>
          Save as a file
        </a>
      )}
      <button
        type="button"
        class="primary"
        disabled={!page || loaded !== page}
        onClick={() => frame.current?.contentWindow?.print()}
      >
        Print
      </button>
    </>
  );
  // A new frame each time, since changing one's address would add to the browser's history.
  const preview = page && <iframe key={page} ref={frame} title="The pages" src={page} onLoad={() => setLoaded(page)} />;
  return { actions, preview };
}
