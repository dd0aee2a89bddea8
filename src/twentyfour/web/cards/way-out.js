// A way to 24, played with the cards: two meet over a sign and become one, until one is left.

/** @import {Card} from "../types.js" */
/** @import {Face} from "./card.js" */
/** @import {Fraction} from "./fraction.js" */
import { el, fill, iconButton, loadStyle } from "../lib/dom.js";
import { listOfValues } from "../lib/format.js";
import { t } from "../lib/text.js";
import { drawCard } from "./card.js";
import { written } from "./fraction.js";

/** A card, or what a step made of two piles.
 * @typedef {{face: Face, value: string, sign?: string, parts: Pile[]}} Pile */

const STEP_MS = 1900;
// The share of a step for which its two cards stand beside their sign.
const READING = 0.55;

/**
 * Put its `element` on the page, and then call `play`.
 * @param {Card[]} cards @param {string[]} steps as the server writes them: "8 ÷ 3 = 8/3"
 * @param {{lines?: boolean, stepMs?: number}} [options] `lines` writes the steps under the cards,
 * with a button to watch again
 */
export async function wayOut(cards, steps, { lines = true, stepMs = STEP_MS } = {}) {
  await loadStyle("cards/way-out.css");
  return new WayOut(cards, steps, lines, stepMs);
}

class WayOut {
  #dealt;
  #made;
  #stepMs;
  #row;
  #lines;
  /** @type {Map<Pile, HTMLElement>} */
  #drawn = new Map();
  /** Counts the showings, so that a new one ends the one before. */
  #showing = 0;

  /** @param {Card[]} cards @param {string[]} steps @param {boolean} lines @param {number} stepMs */
  constructor(cards, steps, lines, stepMs) {
    [this.#dealt, this.#made] = piles(cards, steps);
    this.#stepMs = stepMs;
    const label = listOfValues(cards.map((card) => card.value));
    this.#row = el("div", { class: "way-cards", role: "img", "aria-label": label });
    this.#lines = steps.map((step) => el("li", {}, step));
    const again = iconButton("button plain", () => this.play(), "↻", t("Watch again"));
    const working = lines && el("div", "way-lines", el("ol", {}, ...this.#lines), again);
    this.element = el("div", "way-out", this.#row, working);
    this.#rest();
  }

  /** Done when the cards are back. For whoever has asked for less motion, they stay still. */
  async play() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const showing = ++this.#showing;
    /** Whether to go on. @param {number} share of a step */
    const after = async (share) => {
      await new Promise((done) => setTimeout(done, share * this.#stepMs));
      return showing === this.#showing && this.element.isConnected;
    };
    this.#rest();
    this.#write(0);
    let row = this.#made.slice(-1).flatMap(leaves);
    if (!(await after(0.3))) return;
    for (const [at, made] of this.#made.entries()) {
      const [left, right] = made.parts;
      this.#lay(row, made);
      if (!(await after(READING))) return;
      row = row.flatMap((pile) => (pile === left ? made : pile === right ? [] : pile));
      this.#lay(row);
      this.#merge(made);
      this.#write(at + 1);
      if (!(await after(1 - READING))) return;
    }
    if (await after(0.6)) this.#rest();
  }

  /** The cards as they were dealt, and every line. */
  #rest() {
    this.#drawn = new Map(this.#dealt.map((pile) => [pile, drawPile(pile)]));
    fill(this.#row, ...this.#drawn.values());
    this.#lay(this.#dealt);
    this.#write(this.#lines.length);
  }

  /** @param {Pile[]} row @param {Pile} [making] whose two parts stand apart, round its sign */
  #lay(row, making) {
    const places = row.flatMap((pile) => (pile === making?.parts[0] ? [pile, making] : pile));
    const widths = places.map((pile) => (pile === making ? 0.5 : 1.1));
    let x = -widths.reduce((sum, width) => sum + width, 0) / 2;
    places.forEach((pile, at) => {
      const drawn = this.#drawn.get(pile) ?? this.#add(pile);
      drawn.style.setProperty("--x", `${x + widths[at] / 2}`);
      drawn.dataset.part = partOf(pile, making);
      x += widths[at];
    });
  }

  /** @param {Pile} pile */
  #add(pile) {
    const drawn = drawPile(pile);
    this.#drawn.set(pile, drawn);
    this.#row.append(drawn);
    return drawn;
  }

  /** The two parts slide under the card that they made. @param {Pile} made */
  #merge(made) {
    const result = this.#drawn.get(made);
    result?.classList.toggle("way-end", made === this.#made.at(-1));
    for (const part of made.parts) {
      const used = /** @type {HTMLElement} */ (this.#drawn.get(part));
      used.style.setProperty("--x", result?.style.getPropertyValue("--x") ?? "");
      used.dataset.part = "used";
    }
  }

  /** @param {number} count */
  #write(count) {
    this.#lines.forEach((line, at) => {
      line.classList.toggle("way-later", at >= count);
    });
  }
}

/** @param {Pile} pile @param {Pile} [making] */
function partOf(pile, making) {
  if (!making) return "";
  if (pile === making) return "sign";
  return making.parts.includes(pile) ? "chosen" : "waiting";
}

/** @param {Pile} pile */
const drawPile = ({ face, sign }) =>
  el("span", "way-pile", sign && el("b", {}, sign), drawCard(face));

/** In this order, every step joins two neighbours. @param {Pile} pile @returns {Pile[]} */
const leaves = (pile) => (pile.parts.length ? pile.parts.flatMap(leaves) : [pile]);

/** The cards, and what each step makes. @param {Card[]} cards @param {string[]} steps
 * @returns {[dealt: Pile[], made: Pile[]]} */
function piles(cards, steps) {
  /** @type {Pile[]} */
  const dealt = cards.map((face) => ({ face, value: `${face.value}`, parts: [] }));
  // The newest comes first: of two equal values, a person goes on from the one just made.
  const unused = [...dealt];
  /** @param {string} value */
  const take = (value) =>
    unused.splice(
      unused.findIndex((pile) => pile.value === value),
      1,
    );
  const made = steps.map((step) => {
    const [left, sign, right, , result] = step.replace(/[()]/g, "").split(" ");
    const [top, bottom = 1] = result.replace("−", "-").split("/").map(Number);
    const face = /** @type {Fraction} */ ([top, bottom]);
    const pile = { face, value: written(face), sign, parts: [...take(left), ...take(right)] };
    unused.unshift(pile);
    return pile;
  });
  return [dealt, made];
}
