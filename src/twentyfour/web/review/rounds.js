// The rounds of a game, a page at a time: a long game has hundreds.

/** @import {Answer, Round, Shown, Slap} from "./types.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Choice} from "../lib/fields.js" */
import { drawHand } from "../cards/card.js";
import { button, el, fill } from "../lib/dom.js";
import { select } from "../lib/fields.js";
import { seconds } from "./summary.js";

const ROUNDS_A_PAGE = 30;

/** @param {Round[]} rounds @param {string[]} names */
export function drawRounds(rounds, names) {
  /** @type {Choice[]} */
  const pages = [];
  for (let first = 0; first < rounds.length; first += ROUNDS_A_PAGE) {
    pages.push([first, `${first + 1} to ${Math.min(first + ROUNDS_A_PAGE, rounds.length)}`]);
  }
  const pager = select("rounds", "Rounds", pages, 0);
  const chooser = /** @type {HTMLSelectElement} */ (pager.lastChild);
  const list = el("ol", "stack");
  const turnOver = () => {
    chooser.selectedIndex += 1;
    draw();
    chooser.focus();
    pager.scrollIntoView();
  };
  const later = button("button", turnOver, "Later rounds");
  const draw = () => {
    const first = Number(chooser.value);
    const shown = rounds.slice(first, first + ROUNDS_A_PAGE);
    fill(list, ...shown.map((round) => drawRound(round, names)));
    later.hidden = first + ROUNDS_A_PAGE >= rounds.length;
  };
  chooser.addEventListener("change", draw);
  draw();
  return el("section", "review-rounds stack", pages.length > 1 && pager, list, later);
}

/** @param {Round} round @param {string[]} names */
function drawRound({ number, swapped, hand, slap, answer, held }, names) {
  const result = answer ? `${names[answer.winner]} won` : "Not finished";
  const piles = names.map((name, seat) => `${name} ${held[seat]}`).join(" · ");
  return el(
    "li",
    { class: "review-round", "data-seat": answer?.winner },
    el("header", {}, el("h3", {}, `Round ${number}`), el("b", {}, result)),
    ...swapped.map((old) => drawShown(old, el("p", {}, "Both were stuck, and swapped."))),
    hand && drawShown(hand, slap && drawSlap(slap, names), answer && drawAnswer(answer)),
    el("small", {}, `Cards held: ${piles}`),
  );
}

/** Four cards, what became of them, and their easiest way.
 * @param {Shown} shown @param {Child[]} story */
function drawShown(shown, ...story) {
  return el("div", "review-hand", drawHand(shown.cards), ...story, drawEasiest(shown));
}

/** @param {Shown} shown */
function drawEasiest({ easiest, tier, in_play }) {
  if (in_play) return el("p", "review-way", "These four are on the table now, so no answers yet.");
  if (!easiest) return el("p", "review-way", "These cannot make 24.");
  return el(
    "p",
    "review-way",
    el("small", {}, `Easiest way · ${tier} hand`),
    el("b", {}, easiest.text),
    el("small", "review-steps", ...easiest.steps.map((step) => el("span", {}, `${step} `))),
  );
}

/** @param {Slap} slap @param {string[]} names */
function drawSlap({ seat, reaction_ms, margin_ms }, names) {
  if (margin_ms === null) return el("p", {}, `${names[seat]} slapped at ${seconds(reaction_ms)}.`);
  // As many decimal places as it takes to tell the two apart.
  const places = margin_ms < 10 ? 3 : 2;
  const [first, second] = [reaction_ms, reaction_ms + margin_ms].map((ms) => seconds(ms, places));
  return el("p", {}, `${names[seat]} slapped first, at ${first}; ${names[1 - seat]} at ${second}.`);
}

/** @param {Answer} answer */
function drawAnswer({ outcome, text, message }) {
  const right = outcome === "correct";
  return el(
    "div",
    "review-answer",
    text && el("p", {}, text),
    el("b", right ? "right" : "wrong", `${right ? "✓ Right." : "✗ Missed."} ${message}`),
  );
}
