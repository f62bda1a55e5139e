// The client as the program on a computer serves it. site/main.tsx is the other way.
import { start } from "./App";
import { TabletButton } from "./home/TabletDialog";

const addressOf = (route: string) => `api/${route}`;

start({
  reach: (route, options) => fetch(addressOf(route), options),
  addressOf,
  Silence: () => (
    <>
      <strong>Sandtable has stopped, or cannot be reached.</strong> Start it again, and this page will carry on.
    </>
  ),
  HomeButton: TabletButton,
});
