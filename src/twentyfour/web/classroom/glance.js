// One table at a glance, for the projector and the teacher's desk.

/** @import {Sitter, TableGlance} from "../wire.js" */
import { face } from "../faces/face.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { redraw } from "./redraw.js";

/** @param {Sitter} sitter */
export const drawSitter = (sitter) =>
  el("span", "sitter", face(sitter.face), el("bdi", {}, sitter.name));

/** @template {Element} E @param {E} element @param {TableGlance} table */
export function drawGlance(element, table) {
  const { sitters, held, made, phase } = table;
  element.setAttribute("data-news", made ? "made" : phase);
  return redraw(element, table, () => {
    const share = el("i");
    share.style.width = `${(100 * held[1]) / (held[0] + held[1])}%`;
    const [left, right] = sitters.map(drawSitter);
    return [left, el("b", {}, newsOf(table)), right, el("span", "glance-balance", share)];
  });
}

/** @param {TableGlance} table */
function newsOf({ made, phase, cards }) {
  if (made) return "24 ✓";
  if (phase === "answering") return t("Slap!");
  if (phase === "over") return t("Good game!");
  return cards.length === 4 ? cards.join(" ") : "· · ·";
}
