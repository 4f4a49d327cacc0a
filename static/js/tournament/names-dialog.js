// The dialog in which the organiser adds a list of names, and sees what will be entered before it is.

import { t } from "../text/translate.js";
import { list } from "../text/words.js";
import { make, setText } from "../ui/dom.js";
import { checkbox } from "../ui/fields.js";
import { aside, choice, showForm } from "./forms.js";
import { keepSlips } from "./keys.js";
import { namesakes } from "./likeness.js";
import { filledColumns, isHeading, likelyColumns, namesIn, rowsIn } from "./roster.js";
import { fillRows, nameTag } from "./rows.js";
import { showSlips } from "./slips.js";

/** @import { Slips } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/** @param {Hall} hall */
export function askForNames(hall) {
  const help = make("p", {}, t("Type one name on each line, or paste them from a spreadsheet."));
  const preview = namesPreview(hall);
  const fields = listFields(preview.draw);
  showForm(t("Add names"), [help, ...fields.elements, ...preview.elements], t("Add"), async () => {
    const names = fields.names();
    if (!names.length) throw new Error(t("there is no name in the list"));
    const { slips } = /** @type {Slips} */ (await hall.order("POST", "/slips", { names }));
    keepSlips(hall.code, slips);
    hall.draw();
    showSlips(hall.tournament, slips);
  });
}

/**
 * The box for the list, and the choices of how to read it. They are guessed until the organiser makes them.
 * @param {(names: string[]) => void} onChange
 */
function listFields(onChange) {
  const text = make("textarea", {
    rows: 5,
    required: true,
    spellcheck: false,
    ariaLabel: t("Names, one on each line"),
  });
  const hasHeading = checkbox();
  const headingChoice = choice(hasHeading, t("The first line is a heading"));
  const boxes = make("div", { className: "column-choices" });
  const columnChoices = make("fieldset", {}, make("legend", {}, t("Columns that make the name")), boxes);
  /** The first line, for which the choices were made. Another one means another list. */
  let firstLine = "";
  /** @type {number[] | undefined} */
  let ticked;

  function read() {
    const all = rowsIn(text.value);
    const titles = (hasHeading.checked && all[0]) || [];
    const rows = all.slice(hasHeading.checked ? 1 : 0);
    return { titles, rows, columns: ticked ?? likelyColumns(titles, rows) };
  }

  function names() {
    const { rows, columns } = read();
    return namesIn(rows, columns);
  }

  /** @param {{ column: number, label: string, isTicked: boolean }} facts */
  function columnChoice({ column, label, isTicked }) {
    const box = Object.assign(checkbox(isTicked), { id: `column-${column}` });
    box.onchange = () => {
      const others = read().columns.filter((other) => other !== column);
      ticked = box.checked ? [...others, column] : others;
      draw();
    };
    return choice(box, label);
  }

  function draw() {
    const { titles, rows, columns } = read();
    const offered = filledColumns(rows).map((column) => ({
      column,
      label: titles[column] || (rows.find((row) => row[column])?.[column] ?? ""),
      isTicked: columns.includes(column),
    }));
    fillRows(boxes, offered, columnChoice);
    columnChoices.hidden = offered.length < 2 && !ticked;
    headingChoice.hidden = offered.length < 2 && !isHeading(rowsIn(text.value)[0] ?? []) && !hasHeading.checked;
    onChange(namesIn(rows, columns));
  }

  text.oninput = () => {
    const [first = []] = rowsIn(text.value);
    if (first.join() !== firstLine) {
      firstLine = first.join();
      hasHeading.checked = isHeading(first);
      ticked = undefined;
    }
    draw();
  };
  hasHeading.onchange = draw;
  draw();
  return { elements: [text, headingChoice, columnChoices], names };
}

/** @param {Hall} hall */
function namesPreview(hall) {
  const warning = make("p", { className: "problem", role: "status" });
  const tally = aside("");
  const rows = make("ul", { className: "names-preview" });

  /** @param {string[]} names */
  function draw(names) {
    const listed = names.map((name) => ({ name, isNew: true }));
    const entered = hall.tournament.entrants.map(({ name }) => ({ name, isNew: false }));
    const repeats = namesakes([...entered, ...listed]).flatMap((group) => group.slice(1).filter(({ isNew }) => isNew));
    const repeated = new Set(repeats.map(({ name }) => name));
    const advice = t(
      "Repeated, or entered already: {names}. Remove each repeat, or tell two people apart with an initial or a number.",
      { names: list([...repeated]) },
    );
    setText(warning, repeated.size ? advice : "");
    const count = t("{names, plural, one {# name} other {# names}}. Each gets a slip.", { names: names.length });
    setText(tally, names.length ? count : t("Each gets a slip with a private code."));
    const facts = listed.map((line) => ({ name: line.name, isRepeat: repeats.includes(line) }));
    fillRows(rows, facts, ({ name, isRepeat }) => make("li", { className: isRepeat ? "repeat" : "" }, nameTag(name)));
  }
  return { elements: [warning, tally, rows], draw };
}
