// Cards on the move. Nothing here delays or hides a face that is in play.

import { el } from "../lib/dom.js";

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The transform that puts `card` on `pile`. @param {Element} card @param {Element} pile */
function onto(card, pile) {
  const [from, to] = [card.getBoundingClientRect(), pile.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${to.width / from.width})`;
}

/** Slide a card in from its pile, and have it half turned as the countdown ends.
 * @param {Element} card @param {Element} pile @param {number} order @param {number} withinMs */
export function dealIn(card, pile, order, withinMs) {
  if (isStill()) return;
  const slide = { duration: 340, delay: order * 90, easing: "ease-out" };
  card.animate({ transform: [onto(card, pile), "none"] }, { ...slide, fill: "backwards" });
  const turn = { duration: 140, delay: withinMs - 140, easing: "ease-in" };
  card.animate({ scale: ["1", "0.2 1"] }, turn);
}

/** The rest of the turn. The face can be read from the first frame. @param {Element} card */
export function flipUp(card) {
  if (!isStill()) card.animate({ scale: ["0.7 1", "1"] }, { duration: 110, easing: "ease-out" });
}

/** Send a copy of a card to a pile. @param {Element} card @param {Element} pile @param {number} order */
export function slideAway(card, pile, order) {
  const { x, y, width } = card.getBoundingClientRect();
  if (isStill() || !width) return;
  const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
  copy.classList.add("flying");
  copy.style.cssText = `--card: ${width}px; left: ${x}px; top: ${y}px`;
  document.querySelector("main")?.append(copy);
  const timing = { duration: 420, delay: order * 60, easing: "cubic-bezier(.5, 0, .4, 1)" };
  copy.animate({ transform: ["none", onto(card, pile)] }, timing).onfinish = () => {
    copy.remove();
    pile.animate({ scale: [1.2, 1] }, 160);
  };
}

/** @param {Element} board */
export function thump(board) {
  if (!isStill()) board.animate({ scale: [1, 0.97, 1.01, 1] }, 180);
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
