// On the first screen: the cups that can be carried on.

/** @import {ListedCup} from "../wire.js" */
import { el, loadStyle } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { trophy } from "./results.js";

/** @param {ListedCup[]} cups */
export async function cupRows(cups) {
  await loadStyle("cup/results.css");
  return cups.map(({ id, name, title }) => {
    const words = el("span", {}, el("bdi", {}, name || t("A cup")), el("small", {}, title));
    return el(
      "div",
      "unfinished",
      el("a", { href: `/cup/${id}`, class: "button" }, trophy(), words),
    );
  });
}
