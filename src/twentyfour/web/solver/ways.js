// What the solver says of a hand.

import { el, iconButton } from "../lib/dom.js";
/** @import {Explanation, Way} from "../wire.js" */
import { dotted, withWholeSums } from "../lib/format.js";
import { t, tn } from "../lib/text.js";
import { TIER_WORDS } from "../practice/words.js";

/** Whether the hand can be solved and how hard it is, without showing a solution.
 * @param {Explanation} hand */
export function difficultyWords({ tier, ways }) {
  return tier
    ? [
        tn("{count} way to make 24", "{count} ways to make 24", ways.length),
        t("Difficulty: {tier}.", { tier: TIER_WORDS[tier] }),
      ]
    : [t("These cannot make 24"), t("In a game, each player swaps a card.")];
}

/** @param {string} headline @param {string} detail */
export function drawWords(headline, detail) {
  return el("hgroup", {}, el("h2", {}, headline), el("p", "lead", withWholeSums(detail)));
}

/** @param {Explanation} hand @param {(way: Way) => void} play */
export function drawWays({ ways }, play) {
  const items = ways.map((way, at) => {
    const watch = iconButton("solver-watch", () => play(way), "▶\ufe0e", t("Watch this way"));
    return el(
      "li",
      {},
      el("h3", {}, way.text),
      ...way.steps.map((step) => el("p", {}, step)),
      el("small", {}, dotted(at === 0 && ways.length > 1 && t("Easiest"), way.idea_name)),
      watch,
    );
  });
  return ways.length > 0 && el("ol", "solver-ways", ...items);
}
