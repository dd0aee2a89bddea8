// What a game's rounds add up to.

import { el } from "../lib/dom.js";
/** @import {Round} from "../wire.js" */
import { inSeconds } from "../lib/format.js";
import { otherSeat } from "../lib/seats.js";
import { t, tn } from "../lib/text.js";
import { outOf } from "../practice/words.js";

// As many as practice takes from one link.
const MOST_TO_PRACTISE = 100;
const FIGURES = [
  ["won", t("Rounds won")],
  ["right", t("Right answers")],
  ["unfinished", t("Unfinished answers")],
  ["quickest", t("Quickest win")],
];

/** A link to the solvable hands that a seat lost, if there are any.
 * @param {Round[]} rounds @param {number} seat @param {string | null} name null for "you"
 * @param {number | null} player whose practice it will be */
export function practiceLink(rounds, seat, name, player) {
  const lost = rounds.flatMap(({ hand, answer }) => {
    if (answer?.winner !== otherSeat(seat) || !hand?.easiest) return [];
    const values = hand.cards.map((card) => card.value);
    return values.sort((a, b) => a - b).join("-");
  });
  const different = [...new Set(lost)];
  const hands = different.slice(-MOST_TO_PRACTISE);
  if (!hands.length) return null;
  const href = `/practice?hands=${hands.join(",")}${player ? `&player=${player}` : ""}`;
  return el(
    "a",
    { href, class: "button primary", "data-seat": seat },
    practiceLabel(hands.length, hands.length < different.length, name),
  );
}

/** @param {number} count @param {boolean} cutShort @param {string | null} name */
function practiceLabel(count, cutShort, name) {
  if (name === null) {
    return cutShort
      ? tn(
          "Practise the last {count} hand you lost",
          "Practise the last {count} hands you lost",
          count,
        )
      : tn("Practise the {count} hand you lost", "Practise the {count} hands you lost", count);
  }
  return cutShort
    ? tn(
        "Practise the last {count} hand {name} lost",
        "Practise the last {count} hands {name} lost",
        count,
        { name },
      )
    : tn("Practise the {count} hand {name} lost", "Practise the {count} hands {name} lost", count, {
        name,
      });
}

/** @param {Round[]} rounds @param {string[]} names */
export function drawFigures(rounds, names) {
  const players = names.map((_, seat) => figuresOf(rounds, seat));
  const heads = names.map((name) => el("th", { scope: "col" }, name));
  const shown = FIGURES.filter(([figure]) => players.some((figures) => figures[figure] !== ""));
  const rows = shown.map(([figure, label]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      ...players.map((figures) => el("td", {}, figures[figure] || "0")),
    ),
  );
  return el(
    "table",
    "review-figures",
    el("thead", {}, el("tr", {}, el("td"), ...heads)),
    el("tbody", {}, ...rows),
  );
}

/** A row that is empty for both is left out.
 * @param {Round[]} rounds @param {number} seat @returns {Record<string, string>} */
function figuresOf(rounds, seat) {
  const slapped = rounds.filter(
    ({ slap, answer, cut_off }) => answer && slap?.seat === seat && cut_off !== seat,
  );
  const answered = slapped.filter(({ answer }) => /^(correct|wrong)$/.test(answer?.outcome ?? ""));
  const times = answered.flatMap(({ slap, answer }) =>
    slap && answer?.outcome === "correct" ? slap.reaction_ms : [],
  );
  return {
    won: `${rounds.filter(({ answer }) => answer?.winner === seat).length}`,
    right: answered.length ? outOf(times.length, answered.length) : "–",
    unfinished: `${slapped.length - answered.length || ""}`,
    quickest: times.length ? inSeconds(Math.min(...times), 1) : "–",
  };
}
