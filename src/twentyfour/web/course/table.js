// A unit's screen: an animal that talks, the last step, the cards, and two rows to work in.

/** @import {Place} from "../cards/board.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Visit} from "../types.js" */
/** @import {LastStep, Slot, Unit} from "../wire.js" */
import { Board } from "../cards/board.js";
import { drawCard } from "../cards/card.js";
import { Entry } from "../cards/entry.js";
import { face } from "../faces/face.js";
import { announce, button, el, fill, loadStyle } from "../lib/dom.js";
import { listOfValues, withWholeSums } from "../lib/format.js";
import { t } from "../lib/text.js";
import { fillWindow } from "../lib/viewport.js";
import { isStill } from "../table/motion.js";

/** @typedef {Awaited<ReturnType<typeof unitTable>>} Table */

/** A board for two to four cards, on which a card slides onto the one that it is joined to. */
class SlidingBoard extends Board {
  /** @type {Place[]} */
  #shown = [];

  /** @param {Place[]} places */
  show(places) {
    const from = places.findIndex(({ face }, at) => !face && this.#shown[at]?.face);
    const to = places.findIndex(({ selected }) => selected);
    if (from >= 0 && to >= 0 && !isStill()) this.#slide(from, to);
    this.#shown = places;
    this.element.dataset.cards = `${places.length}`;
    this.buttons.forEach((place, at) => {
      place.hidden = at >= places.length;
    });
    super.show(places);
  }

  /** @param {number} from @param {number} to */
  #slide(from, to) {
    const [start, end] = [from, to].map((at) => this.buttons[at].getBoundingClientRect());
    const card = drawCard(this.#shown[from].face);
    card.classList.add("sliding");
    card.style.setProperty("--card", `${start.width}px`);
    Object.assign(card.style, { left: `${start.x}px`, top: `${start.y}px` });
    this.element.after(card);
    const there = `translate(${end.x - start.x}px, ${end.y - start.y}px)`;
    const frames = { transform: ["none", there, there], opacity: [1, 1, 0], offset: [0, 0.7, 1] };
    card.animate(frames, { duration: 380, easing: "ease-out" }).onfinish = () => card.remove();
  }
}

/** A kept card, or a number that is still to be made. @param {string} value such as "1/4"
 * @param {boolean} had whether it is on the table */
export function drawSlot(value, had) {
  const [top, bottom] = value.split("/");
  const number = bottom
    ? el("span", "fraction", el("span", {}, top), el("span", {}, bottom))
    : value;
  return el("b", had ? "slot had" : "slot", number);
}

/** @param {LastStep} step @param {(slot: Slot) => boolean} isHad @param {boolean} [gap] for the second */
export const drawLastStep = ({ first, sign, second }, isHad, gap = false) => [
  drawSlot(first.value, isHad(first)),
  el("span", {}, sign),
  gap ? drawSlot("?", false) : drawSlot(second.value, isHad(second)),
  el("span", {}, "= 24"),
];

/** @param {number[]} cards */
export const announceCards = (cards) =>
  announce(t("Your cards: {cards}.", { cards: listOfValues(cards) }));

/** Every row has a fixed height, so the cards never shift.
 * @param {Pick<Visit, "main" | "signal">} visit @param {Pick<Unit, "name" | "animal">} unit
 * @param {Child} [chip] who is playing */
export async function unitTable({ main, signal }, { name, animal }, chip) {
  await loadStyle("cards/solo.css");
  await loadStyle("course/unit.css");
  fillWindow(main, signal);
  const board = new SlidingBoard();
  const [tools, sheet, controls] = ["tools", "sheet", "controls"].map((part) =>
    el("div", `solo-${part}`),
  );
  const [steps, head, bubble, aim, panel] = ["steps", "head", "bubble", "aim", "panel"].map(
    (part) => el("div", `unit-${part}`),
  );
  bubble.classList.add("bubble");
  const back = el("a", { href: "/course", class: "button icon", "aria-label": t("Learn") }, "←");
  const element = el(
    "div",
    "solo unit",
    el("header", {}, back, el("div", "solo-title", el("h1", {}, name), steps), tools, chip),
    el("div", "unit-coach", head, bubble),
    aim,
    board.element,
    panel,
    el("div", "solo-side", sheet, controls),
  );
  fill(main, element);

  /** @param {"calm" | "thinking" | "pleased"} mood @param {string} words @param {Child} [under] */
  function say(mood, words, under) {
    if (head.dataset.mood !== mood) fill(head, face(animal, mood));
    head.dataset.mood = mood;
    const said = withWholeSums(words);
    if (bubble.firstElementChild?.textContent !== said) announce(words);
    fill(bubble, el("strong", {}, said), under);
  }

  /** Clear the table for a new step.
   * @param {"cards" | "picks" | "cover"} layout @param {Child[]} children in place of the cards */
  function lay(layout, ...children) {
    element.dataset.layout = layout;
    board.element.hidden = layout !== "cards";
    panel.hidden = layout === "cards";
    fill(panel, ...children);
    for (const row of [tools, aim, sheet, controls]) fill(row);
  }

  /** @param {number} done @param {number} count */
  function showProgress(done, count) {
    const label = t("Steps done: {done} of {count}", { done, count });
    const marks = Array.from({ length: count }, (_, at) => el("i", { class: at < done && "lit" }));
    fill(steps, el("span", { role: "img", "aria-label": label }, ...marks));
  }

  /** Show a single button, and wait until it is pressed.
   * @param {string} label @returns {Promise<unknown>} */
  const offer = (label) =>
    new Promise((done) => {
      const next = button("button primary", () => done(null), label);
      next.autofocus = true;
      fill(controls, next);
      next.focus();
    });

  const entry = new Entry(board, signal);
  const rows = { tools, aim, sheet, controls };
  return { element, signal, board, entry, ...rows, say, lay, showProgress, offer };
}
