// The client as a static site, with the whole program in a worker.
import { start } from "../App";
import "./site.css";
import { askToKeep, watchKeeping } from "./keeping";
import { reach, started } from "./link";
import { Banner, HomeNotice, played, Silence } from "./Notices";
import { keepOffline } from "./versions";

/** Not those that only look, or work something out. */
const SAVES = /^(games|import|restore|collection|workshop\/(files|received)|lab\/replay\/keep)/;

// For the browser's console, and its tests: the routes have no address here.
Object.assign(window, { sandtable: reach });

watchKeeping();
// Not before, or the program would be fetched twice at once. A browser may refuse, and then the site needs its network.
const unwatch = started.watch(() => {
  unwatch();
  keepOffline().catch(() => {});
});

start({
  reach(route, options) {
    if (!played.value && options.method && options.method !== "GET" && SAVES.test(route)) {
      played.value = true;
      askToKeep();
    }
    return reach(route, options);
  },
  Silence,
  Banner,
  HomeNotice,
});
