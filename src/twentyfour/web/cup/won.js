// In Me: the cups that a player has won.

/** @import {CupWon} from "../wire.js" */
import { el, loadStyle } from "../lib/dom.js";
import { dateOf } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { trophy } from "./results.js";

const MOST_SHOWN = 6;

/** @param {CupWon[]} won latest first */
export async function drawWon(won) {
  await loadStyle("cup/results.css");
  /** @param {CupWon} cup */
  const drawCup = ({ at, among }) =>
    el(
      "li",
      {},
      trophy(),
      el("b", {}, t("First of {among}", { among })),
      el("small", {}, dateOf(at * 1000, { dateStyle: "medium" })),
    );
  return el(
    "section",
    "cups-won",
    el("h2", {}, tn("{count} cup won", "{count} cups won", won.length)),
    el("ul", {}, ...won.slice(0, MOST_SHOWN).map(drawCup)),
  );
}
