// Finished working, to read.

import { el } from "../lib/dom.js";

/** @param {string[]} lines @param {boolean} [right] whether the last line gets a tick or a cross */
export function drawPaper(lines, right) {
  const mark = right ? "✓" : "✗";
  return el(
    "div",
    "paper",
    el("div", "lines", el("div", {}, ...lines.slice(-3).map((line) => el("p", {}, line)))),
    right !== undefined &&
      el("b", { class: `mark ${right ? "right" : "wrong"}`, "aria-hidden": "true" }, mark),
  );
}
