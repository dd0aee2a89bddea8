// Drawing one card.

/** @import {Card} from "../types.js" */
/** @import {Fraction} from "./fraction.js" */
import { el } from "../lib/dom.js";
import { listOfValues } from "../lib/format.js";
import { t } from "../lib/text.js";
import { written } from "./fraction.js";

/** A dealt card, a value made from cards, a card face down, or a place with no card.
 * @typedef {Card | Fraction | "back" | null} Face */

const PIPS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };
/** @type {Record<number, string>} */
const LETTERS = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** Give plain values suits to draw them with. Suits do not affect play.
 * @param {number[]} values @returns {Card[]} */
export function withSuits(values) {
  const suits = /** @type {Card["suit"][]} */ (["spades", "hearts", "diamonds", "clubs"]);
  return values.map((value, at) => ({ value, suit: suits[at % 4] }));
}

/** @param {Face} face */
export function nameOf(face) {
  if (face === null) return t("Empty");
  if (face === "back") return t("Face down");
  if (Array.isArray(face)) return written(face);
  const { value, suit } = face;
  return {
    spades: t("{value} of spades", { value }),
    hearts: t("{value} of hearts", { value }),
    diamonds: t("{value} of diamonds", { value }),
    clubs: t("{value} of clubs", { value }),
  }[suit];
}

/** @param {Face} face */
export function drawCard(face) {
  const card = el("span", { class: "card", "aria-hidden": "true" });
  if (face === null || face === "back") {
    card.classList.add(face ?? "empty");
  } else if (Array.isArray(face)) {
    card.classList.add("made");
    card.append(drawValue(written(face)));
  } else {
    // The selector after the pip asks for the plain sign, not the emoji.
    const index = `${LETTERS[face.value] ?? face.value}\n${PIPS[face.suit]}\ufe0e`;
    card.classList.add(face.suit);
    card.append(drawValue(`${face.value}`), drawValue(`${face.value}`));
    card.append(el("span", "index", index), el("span", "index", index));
  }
  return card;
}

/** A row of small cards, to look at. @param {Card[]} cards */
export function drawHand(cards) {
  const label = listOfValues(cards.map((card) => card.value));
  return el("div", { class: "hand", role: "img", "aria-label": label }, ...cards.map(drawCard));
}

/** @param {string} text */
function drawValue(text) {
  const [top, bottom] = text.split("/");
  if (bottom) return el("span", "value fraction", el("span", {}, top), el("span", {}, bottom));
  return el("span", { class: "value", "data-text": text, "data-long": text.length > 2 }, text);
}
