// News that shows for a moment at the top of the screen.

import { announce, el } from "../../lib/dom.js";

const FLASH_MS = 3000;

/** @param {string} news */
export function flash(news) {
  const element = el("p", { class: "lesson-news", "aria-hidden": "true" }, news);
  document.body.append(element);
  announce(news);
  setTimeout(() => element.remove(), FLASH_MS);
}
