// The rounds of a game, a page at a time: a long game has hundreds.

import { drawHand } from "../cards/card.js";
import { button, el, fill } from "../lib/dom.js";
import { select } from "../lib/fields.js";
/** @import {FirstSlap, ReviewedAnswer, Round, ReviewedHand} from "../wire.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Choice} from "../lib/fields.js" */
/** @import {Seating} from "../lib/names.js" */
import { dotted, inSeconds, sentences, withWholeSums } from "../lib/format.js";
import { isYou, namesOf, playerName, whoWon } from "../lib/names.js";
import { otherSeat } from "../lib/seats.js";
import { t } from "../lib/text.js";
import { TIER_WORDS } from "../practice/words.js";

const ROUNDS_A_PAGE = 30;

/** @param {Round[]} rounds @param {Seating} seating @param {number[]} seats the reader's */
export function drawRounds(rounds, seating, seats) {
  /** @type {Choice[]} */
  const pages = [];
  for (let first = 0; first < rounds.length; first += ROUNDS_A_PAGE) {
    const last = Math.min(first + ROUNDS_A_PAGE, rounds.length);
    pages.push([first, t("{first} to {last}", { first: first + 1, last })]);
  }
  const pager = select("rounds", t("Rounds"), pages, 0);
  const chooser = /** @type {HTMLSelectElement} */ (pager.lastChild);
  const list = el("ol", "stack");
  const turnOver = () => {
    chooser.selectedIndex += 1;
    draw();
    chooser.focus();
    pager.scrollIntoView();
  };
  const later = button("button", turnOver, t("Later rounds"));
  const draw = () => {
    const first = Number(chooser.value);
    const shown = rounds.slice(first, first + ROUNDS_A_PAGE);
    fill(list, ...shown.map((round) => drawRound(round, seating, isWon(round, seats))));
    later.hidden = first + ROUNDS_A_PAGE >= rounds.length;
  };
  chooser.addEventListener("change", draw);
  draw();
  return el("section", "review-rounds stack", pages.length > 1 && pager, list, later);
}

/** Where two share a screen, every round is won by one of them: it counts if the answer was right.
 * @param {Round} round @param {number[]} seats */
function isWon({ answer }, seats) {
  if (!answer) return false;
  return seats.length > 1 ? answer.outcome === "correct" : answer.winner === seats[0];
}

/** @param {Round} round @param {Seating} seating @param {boolean} folded */
function drawRound(round, seating, folded) {
  const { number, swapped, hand, slap, answer, held, hinted, cut_off } = round;
  const result = answer ? whoWon(seating, answer.winner) : t("Not finished");
  const piles = dotted(...namesOf(seating).map((name, seat) => `${name} ${held[seat]}`));
  const story = el(
    "details",
    { class: "review-fold", open: !folded },
    el("summary", {}, el("h3", {}, t("Round {number}", { number })), el("b", {}, result)),
    ...swapped.map((old) => drawReviewedHand(old, el("p", {}, t("Both were stuck, and swapped.")))),
    hand &&
      drawReviewedHand(
        hand,
        hinted && el("p", {}, t("A hint was given.")),
        slap && el("p", {}, whoSlapped(slap, seating)),
        cut_off !== null && cut_off !== slap?.seat && el("p", {}, whoWasCutOff(cut_off, seating)),
        answer && drawAnswer(answer),
      ),
    el("small", {}, t("Cards held: {piles}", { piles })),
  );
  return el("li", { class: "review-round", "data-seat": answer?.winner }, story);
}

/** Four cards, what became of them, and their easiest way.
 * @param {ReviewedHand} shown @param {Child[]} story */
function drawReviewedHand(shown, ...story) {
  return el("div", "review-hand", drawHand(shown.cards), ...story, drawEasiest(shown));
}

/** @param {ReviewedHand} shown */
function drawEasiest({ easiest, tier, in_play }) {
  if (in_play)
    return el("p", "review-way", t("These four are on the table now, so no answers yet."));
  if (!easiest || !tier) return el("p", "review-way", t("These cannot make 24."));
  return el(
    "p",
    "review-way",
    el("small", {}, t("Easiest way · {tier} hand", { tier: TIER_WORDS[tier] })),
    el("b", {}, easiest.text),
    el("small", "review-steps", ...easiest.steps.map((step) => el("span", {}, `${step} `))),
  );
}

/** @param {FirstSlap} slap @param {Seating} seating */
function whoSlapped({ seat, reaction_ms, margin_ms }, seating) {
  const [name, other] = [playerName(seating, seat), playerName(seating, otherSeat(seat))];
  if (margin_ms === null) {
    const time = inSeconds(reaction_ms, 1);
    return isYou(seating, seat)
      ? t("You slapped at {time}.", { time })
      : t("{name} slapped at {time}.", { name, time });
  }
  // As many decimal places as it takes to tell the two apart.
  const places = margin_ms < 10 ? 3 : 2;
  const [first, second] = [reaction_ms, reaction_ms + margin_ms].map((ms) => inSeconds(ms, places));
  const words = { name, other, first, second };
  return isYou(seating, seat)
    ? t("You slapped first, at {first}; {other} at {second}.", words)
    : t("{name} slapped first, at {first}; {other} at {second}.", words);
}

/** @param {number} seat @param {Seating} seating */
function whoWasCutOff(seat, seating) {
  return isYou(seating, seat)
    ? t("You lost the connection.")
    : t("{name} lost the connection.", { name: playerName(seating, seat) });
}

/** @param {ReviewedAnswer} answer */
function drawAnswer({ outcome, text, message }) {
  const mark = { correct: t("✓ Right."), wrong: t("✗ Missed.") }[/** @type {string} */ (outcome)];
  const style = outcome === "correct" ? "right" : mark ? "wrong" : "";
  return el(
    "div",
    "review-answer",
    text && el("p", {}, text),
    el("b", style, withWholeSums(sentences(mark, message))),
  );
}
