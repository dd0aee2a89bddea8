// A table for one, away from a match: the same cards and entry, under a heading.

/** @import {Visit} from "../types.js" */
import { button, el, fill, homeLink, loadStyle } from "../lib/dom.js";
import { fillWindow } from "../lib/viewport.js";
import { Board } from "./board.js";
import { Entry } from "./entry.js";

/**
 * Lays out the screen. `detail` is under the heading and `tools` beside it; `aside`, `sheet` and
 * `controls` are the three rows by the cards, each of a fixed height, so the cards never shift.
 * @param {Visit} visit @param {string} title
 */
export async function soloTable({ main, signal }, title) {
  await loadStyle("cards/solo.css");
  fillWindow(main, signal);
  const board = new Board();
  const [tools, aside, sheet, controls] = ["tools", "aside", "sheet", "controls"].map((name) =>
    el("div", `solo-${name}`),
  );
  const detail = el("small");
  const header = el(
    "header",
    {},
    homeLink(),
    el("div", "solo-title", el("h1", {}, title), detail),
    tools,
  );
  const side = el("div", "solo-side", aside, sheet, controls);
  fill(main, el("div", "solo", header, board.element, side));

  /** Replace the controls with a single button.
   * @param {string} label @param {() => void} act */
  function offer(label, act) {
    const next = button("button primary", act, label);
    next.autofocus = true;
    fill(controls, next);
    next.focus();
    return next;
  }

  return { board, entry: new Entry(board, signal), detail, tools, aside, sheet, controls, offer };
}
