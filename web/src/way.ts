// The client is served in two ways: by the program on a computer, or as a site that has the program in a worker.
import type { FunctionComponent } from "preact";

export interface Way {
  /** Rejects if there is no answer. */
  reach(route: string, options: RequestInit): Promise<Response>;
  /** Where the browser can fetch a route for itself, if it can. */
  addressOf?(route: string): string;
  /** Why there is no answer, and what to do. */
  Silence: FunctionComponent;
  /** Above every page. */
  Banner?: FunctionComponent;
  /** On the Home page: among its buttons, and before its games. */
  HomeButton?: FunctionComponent;
  HomeNotice?: FunctionComponent;
}

export let way: Way;

export function takeWay(chosen: Way): void {
  way = chosen;
}
