// A table for one, away from a match: the same cards and entry, under a heading.

/** @import {Visit} from "../types.js" */
import { el, fill, loadStyle } from "../page/dom.js";
import { fillWindow } from "../page/viewport.js";
import { Board } from "./board.js";
import { Entry } from "./entry.js";

/**
 * Lays out the screen. `detail` is under the heading and `tools` beside it; `aside`, `sheet` and
 * `controls` are the desk's three rows, each of a fixed height, so the cards never shift.
 * @param {Visit} visit @param {string} title
 */
export async function soloTable({ main, signal }, title) {
  await loadStyle("solo");
  fillWindow(main, signal);
  const board = new Board();
  const [tools, aside, sheet, controls] = ["tools", "aside", "sheet", "controls"].map((name) =>
    el("div", `solo-${name}`),
  );
  const home = el("a", { href: "/", class: "button icon", "aria-label": "Home" }, "←");
  const detail = el("small");
  const header = el(
    "header",
    {},
    home,
    el("div", "solo-title", el("h1", {}, title), detail),
    tools,
  );
  const desk = el("div", "solo-desk", aside, sheet, controls);
  fill(main, el("div", "solo", header, board.element, desk));
  return { board, entry: new Entry(board, signal), detail, tools, aside, sheet, controls };
}
