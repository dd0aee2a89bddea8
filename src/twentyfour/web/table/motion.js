// Cards on the move. Nothing here delays or hides a face that is in play.

/** @import {View} from "../types.js" */
import { el } from "../lib/dom.js";
import { otherSeat, ownerOf } from "../lib/seats.js";
import { movedOn, wonHere } from "./cues.js";

/** @typedef {{table: Element, places: Element[], piles: Element[]}} Elements */

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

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

/** The transform that puts `card` on `pile`. @param {Element} card @param {Element} pile */
function onto(card, pile) {
  const [from, to] = [card.getBoundingClientRect(), pile.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${to.width / from.width})`;
}

/** Slide a card in from its pile, and have it half turned as the countdown ends.
 * @param {Element} card @param {Element} pile @param {number} order @param {number} withinMs */
function dealIn(card, pile, order, withinMs) {
  if (isStill()) return;
  const slide = { duration: 340, delay: order * 90, easing: "ease-out" };
  card.animate({ transform: [onto(card, pile), "none"] }, { ...slide, fill: "backwards" });
  const turn = { duration: 140, delay: withinMs - 140, easing: "ease-in" };
  card.animate({ transform: ["none", "scaleX(0.2)"] }, turn);
}

/** The rest of the turn. The face can be read from the first frame. @param {Element} card */
function flipUp(card) {
  if (!isStill())
    card.animate({ transform: ["scaleX(0.7)", "none"] }, { duration: 110, easing: "ease-out" });
}

/** Send a copy of a card to a pile. @param {Element} card @param {Element} pile @param {number} order */
function slideAway(card, pile, order) {
  const { x, y, width } = card.getBoundingClientRect();
  if (isStill() || !width) return;
  const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
  copy.classList.add("flying");
  copy.style.cssText = `--card: ${width}px; left: ${x}px; top: ${y}px`;
  document.querySelector("main")?.append(copy);
  const timing = { duration: 420, delay: order * 60, easing: "cubic-bezier(.5, 0, .4, 1)" };
  copy.animate({ transform: ["none", onto(card, pile)] }, timing).onfinish = () => {
    copy.remove();
    pile.animate({ transform: ["scale(1.2)", "none"] }, 160);
  };
}

/** @param {Element} board */
export function thump(board) {
  if (!isStill()) board.animate({ transform: ["none", "scale(0.97)", "scale(1.01)", "none"] }, 180);
}

/** @param {Element} table */
export function confetti(table) {
  if (isStill()) return;
  for (let count = 0; count < 48; count++) {
    const piece = el("i", { class: "confetti", "data-seat": count % 2 });
    piece.style.left = `${Math.random() * 100}%`;
    table.append(piece);
    const fall = `translate(${Math.random() * 30 - 15}vw, 110vh) rotate(${Math.random() * 4}turn)`;
    const timing = { duration: 1600 + Math.random() * 1400, delay: Math.random() * 500 };
    piece.animate({ transform: ["none", fall] }, timing).onfinish = () => piece.remove();
  }
}
