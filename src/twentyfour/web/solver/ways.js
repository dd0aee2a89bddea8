// What the solver says of a hand.

import { el } from "../lib/dom.js";
/** @import {Explanation, Way} from "../wire.js" */
import { dotted } from "../lib/format.js";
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
  return el("hgroup", {}, el("h2", {}, headline), el("p", "lead", detail));
}

/** @param {Explanation} hand */
export function drawWays({ ways }) {
  const items = ways.map(({ text, steps, needs_fractions }, at) => {
    const notes = [
      at === 0 && ways.length > 1 && t("Easiest"),
      needs_fractions && t("Uses fractions"),
    ];
    const note = dotted(...notes);
    const heading = el("h3", {}, text);
    return el(
      "li",
      {},
      heading,
      ...steps.map((step) => el("p", {}, step)),
      note && el("small", {}, note),
    );
  });
  return ways.length > 0 && el("ol", "solver-ways", ...items);
}
