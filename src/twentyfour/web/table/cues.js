// Sound, speech and motion for each change at the table.

/** @import {WordedView as View} from "../wire.js" */
import { announce } from "../lib/dom.js";
import { listOfValues } from "../lib/format.js";
import { otherSeat, ownerOf } from "../lib/seats.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { confetti, dealIn, flipUp, slideAway, thump } from "./motion.js";

/** @typedef {{table: Element, places: Element[], piles: Element[]}} Elements */

/** @param {View | null} before @param {View} view */
const movedOn = (before, view) => before?.phase !== view.phase || before.deal !== view.deal;

/** Whether someone at this screen won the game. @param {View} view */
const wonHere = (view) => view.options.opponent === "same-screen" || view.winner === view.seat;

/** As a view arrives, whether or not the tab is in sight.
 * @param {View | null} before @param {View} view */
export function soundAndSpeak(before, view) {
  const { phase, words } = view;
  if (!movedOn(before, view)) {
    if (words !== before?.words) speak(words.news);
  } else if (phase === "thinking") {
    play("deal");
    const values = listOfValues(view.table.map((card) => card.value));
    speak([values, t("Round {round}", { round: view.round }), ...words.spoken]);
  } else {
    if (before && phase === "over") play(wonHere(view) ? "fanfare" : "lost");
    if (phase === "result" && view.slap) {
      const listener = view.options.opponent === "same-screen" ? view.slap.seat : view.seat;
      play(view.result?.winner === listener ? "won" : "lost");
    }
    speak(words.spoken);
  }
}

/** A full stop makes a screen reader take a breath. @param {string[]} lines */
function speak(lines) {
  const stopped = lines.map((line) => (/\p{STerm}$/u.test(line) ? line : `${line}.`));
  if (lines.length) announce(stopped.join(" "));
}

/** @param {Element} board */
export function slapCue(board) {
  play("slap");
  thump(board);
}

/** Before the new view is drawn, while the old cards are still there to move.
 * @param {View} before @param {View} view @param {Elements} elements */
export function moveCardsOut(before, { result, table }, { places, piles }) {
  if (!result || before.table.length < 4 || table.length === 4) return;
  places.forEach((place, at) => {
    const card = place.querySelector(".card:not(.empty)");
    const pile = piles[result.winner === null ? ownerOf(at) : otherSeat(result.winner)];
    const leaves = result.winner !== null || result.taken_back.includes(at);
    if (leaves && card) slideAway(card, pile, at);
  });
}

/** After the new view is drawn.
 * @param {View | null} before @param {View} view @param {Elements} elements */
export function moveCardsIn(before, view, { table, places, piles }) {
  const cards = places.map((place) => place.children[0]);
  const { countdown } = view.clocks;
  if (countdown && !before?.clocks.countdown && view.phase !== "paused") {
    cards.forEach((card, at) => {
      if (card.matches(".back")) dealIn(card, piles[ownerOf(at)], at, countdown.remaining_ms);
    });
  }
  if (!movedOn(before, view)) return;
  if (view.phase === "thinking") cards.forEach(flipUp);
  if (before && view.phase === "over" && wonHere(view)) confetti(table);
}
