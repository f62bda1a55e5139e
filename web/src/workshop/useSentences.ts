// Part of the text on the desk, as sentences.
import { useEffect, useState } from "preact/hooks";
import type { Chooser, Editing, TreeEdit, Worded } from "../sentences/types";
import { messageOf, request } from "../server";
import type { Desk } from "./Desk";
import type { Edit } from "./draft";

/** The scenarios that extend this one follow a card's change of name. */
function cardRenames(edits: TreeEdit[]): Edit[] {
  return edits.flatMap(({ path, rename }) =>
    typeof rename === "string" && path.length === 2 && path[0] === "cards" ? { path, rename } : [],
  );
}

/** `routes` is where the sentences and their choosers are asked for. */
export function useSentences<Reply extends Worded>(desk: Desk, routes: "workshop" | "workshop/cards") {
  type Rewritten = Reply & { text: string };
  const [state, setState] = useState<{ worded?: Rewritten; error?: string }>({});
  const post = <Answer>(route: string, body: object) =>
    request<Answer>("POST", `${routes}/${route}`, { name: desk.file.name, ...body });
  useEffect(() => {
    if (desk.behind || state.worded?.text === desk.text) return;
    let wanted = true;
    post<Rewritten>("sentences", { text: desk.text }).then(
      (worded) => wanted && setState({ worded }),
      (error) => wanted && setState({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [desk.text, desk.behind, desk.checked]);
  const editing: Editing = {
    onAsk: async (id) => post<Chooser>("chooser", { text: await desk.written(), id }),
    onEdit: (edits) =>
      desk.rewrite(async (text) => {
        const worded = await post<Rewritten>("sentences", { text, edits });
        setState({ worded });
        return worded.text;
      }, cardRenames(edits)),
  };
  return { ...state, editing };
}
