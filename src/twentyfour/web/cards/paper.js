// The paper that answers are written on. It never changes size, so long writing gets smaller.

import { el } from "../lib/dom.js";

/** Give the paper just enough lines for what is written on it. @param {HTMLElement} lines */
export function fitWriting(lines) {
  for (const rows of [3, 4, 5, 6]) {
    lines.style.setProperty("--rows", `${rows}`);
    if ((lines.firstElementChild?.clientHeight ?? 0) <= lines.clientHeight + 1) return;
  }
}

/** @param {Element[]} writing */
export function ruledLines(...writing) {
  const lines = el("div", "lines", el("div", {}, ...writing));
  new ResizeObserver(() => fitWriting(lines)).observe(lines);
  return lines;
}

/** An answer as steps, if any could be made out. But steps are true, so a miss with results or
 * words stays as written: a cross beside 5 + 3 = 8 would mislead someone who wrote 9.
 * @param {string} text @param {string[]} steps @param {boolean} right */
export const judgedLines = (text, steps, right) =>
  steps.length && (right || !/[=＝]|(?!x)\p{L}/iu.test(text)) ? steps : (text.match(/.+/g) ?? []);

/** Finished working, to read.
 * @param {string[]} lines @param {boolean} [right] whether the last line gets a tick or a cross */
export function drawPaper(lines, right) {
  const mark = right === undefined ? "" : right ? "✓" : "✗";
  return el(
    "div",
    "paper",
    ruledLines(...lines.slice(-3).map((line) => el("p", {}, line))),
    el("b", { class: `mark ${right ? "right" : "wrong"}`, "aria-hidden": "true" }, mark),
  );
}
