// The parts of a rulebook that can be swapped whole, and asking the server about a draft.
import { useEffect, useState } from "preact/hooks";
import { messageOf, request } from "../../server";

export interface PartAnswer {
  name: string;
  title: string;
  about: string;
  /** Why it cannot be had. */
  refusal?: string;
}

export interface RulePart {
  name: string;
  question: string;
  answers: PartAnswer[];
  /** The answer that the rules have, perhaps `altered`; absent if they have a way of their own. */
  present?: string;
  altered?: boolean;
  caution?: string;
}

/** It has its parts, or else the reason that there are none. */
export interface Parts {
  parts?: RulePart[];
  refusal?: string;
}

/** A scenario or a rulebook as it is on the screen, with the name of its file. */
export interface DraftText {
  name: string;
  text: string;
}

const TYPING_PAUSE = 150;

/** Posts a question, and again whenever it changes. The old answer stays, `stale`, until the new has come. */
export function useAsked<T>(route: string, body: object): { data?: T; error?: string; stale: boolean } {
  const asked = JSON.stringify(body);
  const [state, setState] = useState<{ data?: T; error?: string; asked?: string }>({});
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      request<T>("POST", route, body).then(
        (data) => wanted && setState({ data, asked }),
        (error) => wanted && setState(({ data }) => ({ data, error: messageOf(error), asked })),
      );
    const timer = setTimeout(ask, state.asked ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [route, asked]);
  return { data: state.data, error: state.error, stale: state.asked !== asked };
}
