// Importing this loads the style sheet of the boards that are no grid.

import { make } from "../dom.js";
import { t } from "../translate.js";

await new Promise((onload, fail) => {
  const href = new URL("../../css/tabletop.css", import.meta.url).href;
  const onerror = () => fail(new Error(t("the table's style sheet did not load")));
  document.head.append(make("link", { rel: "stylesheet", href, onload, onerror }));
});
