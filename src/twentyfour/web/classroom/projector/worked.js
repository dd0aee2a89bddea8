// An idea's worked hand, on the projector.

/** @import {WorkedView} from "../../wire.js" */
import { drawHand, withSuits } from "../../cards/card.js";
import { face } from "../../faces/face.js";
import { el } from "../../lib/dom.js";

const MOVES = 3;

/** The moves to come lie face down, so nothing shifts as they are shown. @param {WorkedView} worked */
export function drawWorked({ name, animal, cards, says, moves, is_done }) {
  const steps = Array.from({ length: MOVES }, (_, at) =>
    at < moves.length
      ? el("li", { "data-found": is_done && at === MOVES - 1 }, el("b", {}, moves[at]))
      : el("li", { class: "face-down", "aria-hidden": "true" }, "?"),
  );
  const teller = face(animal, is_done ? "pleased" : "calm");
  return [
    el(
      "div",
      "projected-together projected-worked",
      el("h2", {}, name),
      el("div", "projected-says", teller, el("p", { role: "status" }, says)),
      drawHand(withSuits(cards)),
      el("ul", {}, ...steps),
    ),
  ];
}
