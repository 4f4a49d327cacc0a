// Buttons that ask the server for something.

import { sentence } from "../text/words.js";
import { enable } from "./dom.js";

/**
 * Shows what a button is doing, and then what went wrong, beside it. The button takes no second press meanwhile.
 * @param {HTMLElement} control
 * @param {string} doing
 * @param {HTMLElement} problem
 * @param {() => Promise<void>} action
 */
export async function attempt(control, doing, problem, action) {
  if (control.ariaDisabled === "true") return;
  const label = control.textContent;
  enable(control, false);
  control.textContent = doing;
  problem.textContent = "";
  try {
    await action();
  } catch (error) {
    problem.textContent = sentence(error);
    problem.scrollIntoView({ block: "nearest" });
  }
  enable(control, true);
  control.textContent = label;
}
