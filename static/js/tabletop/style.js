// Importing this loads the style sheet of the boards that are no grid.

import { make } from "../dom.js";

await new Promise((onload, fail) => {
  const href = new URL("../../css/tabletop.css", import.meta.url).href;
  const onerror = () => fail(new Error("the table's style sheet did not load"));
  document.head.append(make("link", { rel: "stylesheet", href, onload, onerror }));
});
