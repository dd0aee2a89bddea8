// What a game's rounds add up to.

/** @import {Round} from "./types.js" */
import { counted, el } from "../lib/dom.js";

// As many as practice takes from one link.
const MOST_TO_PRACTISE = 100;

/** @param {number} ms @param {number} [places] */
export const seconds = (ms, places = 1) => `${(ms / 1000).toFixed(places)}\u00a0s`;

/** A link to the solvable hands that a seat lost, if there are any.
 * @param {Round[]} rounds @param {number} seat @param {string | null} name null for "you" */
export function practiceLink(rounds, seat, name) {
  const lost = rounds.flatMap(({ hand, answer }) => {
    if (answer?.winner !== 1 - seat || !hand?.easiest) return [];
    const values = hand.cards.map((card) => card.value);
    return values.sort((a, b) => a - b).join("-");
  });
  const different = [...new Set(lost)];
  const hands = different.slice(-MOST_TO_PRACTISE);
  if (!hands.length) return null;
  const which = `${hands.length < different.length ? "last " : ""}${counted(hands.length, "hand")}`;
  return el(
    "a",
    { href: `/practice?hands=${hands.join(",")}`, class: "button primary", "data-seat": seat },
    `Practise the ${which} ${name ?? "you"} lost`,
  );
}

/** @param {Round[]} rounds @param {string[]} names */
export function drawFigures(rounds, names) {
  const players = names.map((_, seat) => figuresOf(rounds, seat));
  const heads = names.map((name) => el("th", { scope: "col" }, name));
  const rows = Object.keys(players[0]).map((label) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      ...players.map((figures) => el("td", {}, figures[label])),
    ),
  );
  return el(
    "table",
    "review-figures",
    el("thead", {}, el("tr", {}, el("td"), ...heads)),
    el("tbody", {}, ...rows),
  );
}

/** @param {Round[]} rounds @param {number} seat @returns {Record<string, string>} */
function figuresOf(rounds, seat) {
  const answered = rounds.filter(({ slap, answer }) => answer && slap?.seat === seat);
  const times = answered.flatMap(({ slap, answer }) =>
    slap && answer?.outcome === "correct" ? slap.reaction_ms : [],
  );
  return {
    "Rounds won": `${rounds.filter(({ answer }) => answer?.winner === seat).length}`,
    "Right answers": answered.length ? `${times.length} of ${answered.length}` : "–",
    "Quickest win": times.length ? seconds(Math.min(...times)) : "–",
  };
}
