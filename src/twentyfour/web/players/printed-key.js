// A key as it is printed on a key card.

import { el, loadStyle } from "../lib/dom.js";

/** Its end is in a box: that is what has to be typed after scanning. @param {string} key */
export async function drawKey(key) {
  await loadStyle("players/printed-key.css");
  return el("code", "printed-key", key.slice(0, -4), el("b", {}, key.slice(-4)));
}
