// The three main screens, Play, Learn and Me, and the bar that goes between them.

/** @import {Child} from "../lib/dom.js" */
import { el, fill, loadStyle } from "../lib/dom.js";
import { svg } from "../lib/svg.js";
import { t } from "../lib/text.js";

/** @typedef {"/" | "/course" | "/progress"} Tab */

const CARDS = "M10 3h9v14h-9zM6.5 6 3 7l4 14 7-2";
const BULB = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";
const HEAD = "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-8 16-8 16 0z";

/** A screen with a heading above and the bar below. Its header is `main.firstElementChild`.
 * @param {HTMLElement} main @param {Tab} tab @param {string} title @param {Child[]} children */
export async function tabPage(main, tab, title, ...children) {
  await loadStyle("home/tabs.css");
  const bar = el(
    "nav",
    "tab-bar",
    ...[
      ["/", t("Play"), CARDS],
      ["/course", t("Learn"), BULB],
      ["/progress", t("Me"), HEAD],
    ].map(([href, name, d]) => {
      const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
      return el("a", { href, "aria-current": href === tab && "page" }, icon, name);
    }),
  );
  main.className = "page tabbed";
  fill(main, el("header", {}, el("h1", {}, title)), ...children, bar);
}
