// Leading a player through one way to an answer, tap by tap. Their own way is always allowed.

/** @import {Board} from "./board.js" */
/** @import {Entry} from "./entry.js" */
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { SIGNS, written } from "./fraction.js";

/** @param {string} line such as "6 ÷ (1/4) = 24" */
function readMove(line) {
  const [first, sign, second] = line.replace(/[()]/g, "").split(" ");
  return { first, sign, second };
}

/** @typedef {ReturnType<typeof readMove>} Move */

/** The move itself, and turned round if that is the same. @param {Move} move @returns {Move[]} */
const eitherWay = (move) =>
  "+×".includes(move.sign) ? [move, { ...move, first: move.second, second: move.first }] : [move];

/** What to do from where the answer stands, and what to tap for it. With nothing to tap, the
 * player has left the way.
 * @param {Entry} entry @param {Board} board @param {string[]} lines the way's working
 * @returns {{words: string, next?: Element}} */
function advise(entry, board, lines) {
  if (entry.typing) return { words: t("Press Enter when it is done.") };
  const ownWay = { words: t("Your own way? Go on, or Undo to follow mine.") };
  const left = lines.map(readMove);
  for (const line of entry.text.split("\n").filter(Boolean)) {
    const made = JSON.stringify(readMove(line));
    const at = left.findIndex((move) => eitherWay(move).some((m) => JSON.stringify(m) === made));
    if (at < 0) return ownWay;
    left.splice(at, 1);
  }
  if (!left.length) return { words: "" };
  const values = entry.places.map((value) => value && written(value));
  const { place, sign } = entry.chosen;
  const begun = place !== null && eitherWay(left[0]).find(({ first }) => first === values[place]);
  if (!begun && sign) return ownWay;
  if (!begun) {
    const words = t("Tap {first}, then {sign}, then {second}.", left[0]);
    return { words, next: board.buttons[values.indexOf(left[0].first)] };
  }
  if (sign === begun.sign) {
    const to = values.findIndex((value, at) => value === begun.second && at !== place);
    return { words: t("Now tap {second}.", begun), next: board.buttons[to] };
  }
  const words = t("The {first} is chosen. Tap {sign}, then {second}.", begun);
  return { words, next: entry.signs.children[SIGNS.indexOf(begun.sign)] };
}

/** Outline one card or sign, or none. @param {Entry} entry @param {Board} board @param {Element} [next] */
export function pointAt(entry, board, next) {
  for (const each of [...board.buttons, ...entry.signs.children])
    each.classList.toggle("next-tap", each === next);
}

/** Say the next tap in the entry's note, and outline it.
 * @param {Entry} entry @param {Board} board @param {string[]} lines the way's working */
export function guide(entry, board, lines) {
  const advice = advise(entry, board, lines);
  fill(entry.note, el("b", {}, advice.words));
  pointAt(entry, board, advice.next);
  return advice;
}
