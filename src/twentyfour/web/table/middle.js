// The middle of the table: the four cards, or how the last four went.

/** @import {View} from "../types.js" */
/** @import {Place} from "../cards/board.js" */
import { Board } from "../cards/board.js";
import { drawHand } from "../cards/card.js";
import { el, fill } from "../lib/dom.js";
import { sentences, withWholeSums } from "../lib/format.js";
import { hasTouchOnly } from "../lib/press.js";
import { ownerOf } from "../lib/seats.js";
import { t } from "../lib/text.js";
import { measure } from "../lib/viewport.js";

// These classes are added one by one until the verdict fits, as long names or reasons may not.
const ECONOMIES = ["small-headline", "no-cards", "small-print"];
// So that a way out is over before the next cards come.
const STEP_MS = 1400;
const SWAP_STEP_MS = 900;

export class Middle {
  board = new Board();
  #verdict = el("div", "round-verdict");
  #said = "";
  element = el("div", "middle", this.board.element, this.#verdict);

  constructor() {
    measure(this.element, (w, h) => ({ wide: w >= 1.5 * h, thin: h <= 180 }));
    this.board.buttons.forEach((button, place) => {
      button.dataset.seat = `${ownerOf(place)}`;
    });
  }

  /** @param {View} view @param {Set<number> | null} picking null while an entry has the board */
  draw(view, picking) {
    const told = view.phase === "over" || (view.words.verdict.length > 0 && !view.clocks.countdown);
    this.board.element.hidden = told;
    this.#verdict.hidden = !told;
    if (told) this.#drawVerdict(view);
    else if (picking) this.board.show([0, 1, 2, 3].map((at) => placeOf(view, at, picking)));
  }

  /** @param {View} view */
  #drawVerdict(view) {
    const [headline, ...rest] = view.words.verdict.map((line) => sentences(...line));
    const said = JSON.stringify([view.deal, view.phase, headline, rest, innerWidth, innerHeight]);
    if (said === this.#said) return;
    this.#said = said;
    const solver = view.result?.outcome === "correct" ? view.result.winner : null;
    /** @param {boolean} far */
    const words = (far) =>
      el(
        "div",
        { class: `words ${far ? "far" : "near"}`, "aria-hidden": far && "true" },
        el("h2", { "data-seat": view.winner ?? solver ?? undefined }, headline),
        ...rest.map((line) => el("p", {}, withWholeSums(line))),
      );
    const cards = view.resigned ? undefined : view.result?.cards;
    const hand = cards && drawHand(cards);
    fill(this.#verdict, words(true), hand, words(false));
    if (hand && view.phase === "result") playWayOut(hand, view).catch(console.error);
    this.#verdict.classList.remove(...ECONOMIES);
    if (view.phase === "over") return;
    for (const economy of ECONOMIES) {
      if (this.#verdict.scrollHeight <= this.element.clientHeight) break;
      this.#verdict.classList.add(economy);
    }
  }
}

/** Play the way to 24 in place of the still cards. They will do if its code cannot be had.
 * @param {HTMLElement} hand @param {View} view */
async function playWayOut(hand, { result, way_out: steps }) {
  if (!result || !steps) return;
  const { wayOut } = await import("../cards/way-out.js");
  const stepMs = result.outcome === "swapped" ? SWAP_STEP_MS : STEP_MS;
  const way = await wayOut(result.cards, steps, { lines: false, stepMs });
  fill(hand, way.element);
  way.play();
}

/** @param {View} view @param {number} at @param {Set<number>} picking @returns {Place} */
function placeOf({ table, result, players }, at, picking) {
  if (table.length < 4) {
    const stays = table.length > 0 && result && !result.taken_back.includes(at);
    return { face: stays ? result.cards[at] : "back" };
  }
  const seat = ownerOf(at);
  if (picking.has(seat)) {
    const tag = hasTouchOnly() ? t("Take back") : t("Press {key}", { key: at + 1 });
    return { face: table[at], pressable: true, tag };
  }
  return { face: table[at], tag: players[seat].stuck === at ? t("Swapping") : undefined };
}
