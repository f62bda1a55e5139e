import "@fontsource/barlow/latin-400.css";
import { render } from "preact";

render(<h1>Sandtable</h1>, document.body);
