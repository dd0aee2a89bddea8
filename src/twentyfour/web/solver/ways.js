// What the solver says of a hand.

/** @import {Way} from "../review/types.js" */
import { counted, el } from "../lib/dom.js";

/** @typedef {{tier: string | null, ways: Way[]}} Explanation */

/** Whether it can be done and how hard it is, with nothing of how. @param {Explanation} hand */
export function outlookWords({ tier, ways }) {
  return tier
    ? [`${counted(ways.length, "way")} to make 24`, `Difficulty: ${tier}.`]
    : ["These cannot make 24", "In a game, each player swaps a card."];
}

/** @param {string} headline @param {string} detail */
export function drawWords(headline, detail) {
  return el("hgroup", {}, el("h2", {}, headline), el("p", "lead", detail));
}

/** @param {Explanation} hand */
export function drawWays({ ways }) {
  const items = ways.map(({ text, steps, needs_fractions }, at) => {
    const notes = [at === 0 && ways.length > 1 && "Easiest", needs_fractions && "Uses fractions"];
    const note = notes.filter(Boolean).join(" · ");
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
