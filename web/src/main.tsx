import "@fontsource-variable/nunito/wght.css";
import "@fontsource/rye/latin-400.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { takeOwnerLink } from "./api/tokens";

takeOwnerLink();
// Pasting the link into a tab that already shows the start page changes only the fragment.
addEventListener("hashchange", () => takeOwnerLink() && location.reload());

const root = document.getElementById("app");
if (root) render(<App />, root);
