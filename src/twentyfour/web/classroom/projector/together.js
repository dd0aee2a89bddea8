// Together, on the projector: the hand, and its ways as they are turned over.

/** @import {TogetherView} from "../../wire.js" */
import { drawHand, withSuits } from "../../cards/card.js";
import { el } from "../../lib/dom.js";
import { dotted } from "../../lib/format.js";
import { t } from "../../lib/text.js";
import { foundBy, howManyHaveOne, stillHidden } from "../wording.js";

// With more ways than this, they are drawn smaller.
const ROOMY = 6;

/** @param {TogetherView} together */
export function drawTogether(together) {
  const { cards, ways, hidden, hidden_found } = together;
  const turned = ways.map(({ text, found_by }) =>
    el("li", {}, el("b", {}, text), found_by > 0 && el("span", {}, foundBy(found_by))),
  );
  // A way that somebody has found glows, face down, until it is turned over.
  const faceDown = Array.from({ length: hidden }, (_, at) =>
    el("li", { class: "face-down", "data-found": at < hidden_found, "aria-hidden": "true" }, "?"),
  );
  return [
    el(
      "div",
      { class: "projected-together", "data-many": ways.length + hidden > ROOMY },
      el("h2", {}, t("How many ways can we find?")),
      drawHand(withSuits(cards)),
      el("ul", {}, ...turned, ...faceDown),
      el("p", { role: "status" }, dotted(stillHidden(together), howManyHaveOne(together))),
    ),
  ];
}
