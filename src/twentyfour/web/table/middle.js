// The middle of the table: the four cards, or how the last four went.

/** @import {View} from "../types.js" */
/** @import {Place} from "../cards/board.js" */
import { Board } from "../cards/board.js";
import { drawHand } from "../cards/card.js";
import { el, fill } from "../lib/dom.js";
import { hasTouchOnly } from "../lib/press.js";
import { resultWords } from "./words.js";

export class Middle {
  board = new Board();
  #outcome = el("div", "outcome");
  #said = "";
  element = el("div", "middle", this.board.element, this.#outcome);

  constructor() {
    this.board.buttons.forEach((button, place) => {
      button.dataset.seat = `${place >> 1}`;
    });
  }

  /** @param {View} view @param {Set<number> | null} picking null while an entry has the board */
  draw(view, picking) {
    const told = view.phase === "over" || (view.phase === "result" && !view.clocks.countdown);
    this.board.element.hidden = told;
    this.#outcome.hidden = !told;
    if (told) this.#drawOutcome(view);
    else if (picking) this.board.show([0, 1, 2, 3].map((at) => placeOf(view, at, picking)));
  }

  /** @param {View} view */
  #drawOutcome(view) {
    const [headline, ...rest] = resultWords(view);
    const said = JSON.stringify([view.deal, headline, rest]);
    if (said === this.#said) return;
    this.#said = said;
    const solver = view.result?.outcome === "correct" ? view.result.winner : null;
    /** @param {boolean} far */
    const words = (far) =>
      el(
        "div",
        { class: `words ${far ? "far" : "near"}`, "aria-hidden": far && "true" },
        el("h2", { "data-seat": view.winner ?? solver ?? undefined }, headline),
        ...rest.map((line) => el("p", {}, line)),
      );
    const cards = view.resigned ? undefined : view.result?.cards;
    fill(this.#outcome, words(true), cards && drawHand(cards), words(false));
  }
}

/** @param {View} view @param {number} at @param {Set<number>} picking @returns {Place} */
function placeOf({ table, result, players }, at, picking) {
  if (table.length < 4) {
    const stays = table.length > 0 && result && !result.taken_back.includes(at);
    return { face: stays ? result.cards[at] : "back" };
  }
  const seat = at >> 1;
  if (picking.has(seat)) {
    const tag = hasTouchOnly() ? "Take back" : `Press ${at + 1}`;
    return { face: table[at], pressable: true, tag };
  }
  return { face: table[at], tag: players[seat].stuck === at ? "Swapping" : undefined };
}
