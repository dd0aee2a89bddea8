// One player's edge of the table: their pile, what they are told, and their buttons.

/** @import {View} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
import { face, faceAt } from "../faces/face.js";
import { el, fill, setText } from "../lib/dom.js";
import { onPress } from "../lib/press.js";

/** A button with a label and a line under it, both of which change. */
export class Control {
  #label = el("span");
  #detail = el("small");

  /** @param {string} className @param {(event: Event) => void} act */
  constructor(className, act) {
    const attributes = { type: "button", class: `button ${className}` };
    this.element = onPress(el("button", attributes, this.#label, this.#detail), act);
  }

  /** @param {string} label @param {string} [detail] @param {boolean} [enabled] */
  saying(label, detail = "", enabled = true) {
    setText(this.#label, label);
    setText(this.#detail, detail);
    this.element.setAttribute("aria-disabled", String(!enabled));
    return this.element;
  }
}

export class Side {
  pile = el("span", { class: "pile", "aria-hidden": "true" });
  prompt = el("p", "prompt");
  #name = el("b");
  #notes = el("small", "notes");
  #noted = "";
  #portrait = el("span", "seated");
  #looks = "";
  #remark = el("span", "bubble");
  #who = el("span", "who", this.#name, this.#notes, this.#remark);
  #nameplate = el("div", "nameplate", this.#portrait, this.pile, this.#who);
  #aside = el("div", "aside");
  #sheet = el("div", "sheet");
  #controls = el("div", "controls");

  /** @param {number} seat @param {boolean} far across the table from the screen's owner */
  constructor(seat, far) {
    this.seat = seat;
    const attributes = { class: `side ${far ? "far" : "near"}`, "data-seat": seat };
    this.element = el("div", attributes, this.#aside, this.#nameplate, this.#sheet, this.#controls);
  }

  /** @param {View} view */
  drawPlayer(view) {
    const { cards } = view.players[this.seat];
    const { name, standing, notes } = view.words.sides[this.seat];
    setText(this.pile, `${cards}`);
    this.pile.dataset.depth = `${Math.min(3, Math.ceil(cards / 6))}`;
    setText(this.#name, name);
    this.#drawNotes(notes, standing);
    const character = this.seat === view.seat ? null : view.words.character;
    this.element.classList.toggle("character", Boolean(character));
    setText(this.#remark, character?.remark ?? "");
    this.#drawFace(character?.face ?? faceAt(view, this.seat), character?.mood);
  }

  /** The standing comes last, since the pile says the same.
   * @param {string[]} notes @param {string[]} standing */
  #drawNotes(notes, standing) {
    if (this.#noted === `${notes}${standing}`) return;
    this.#noted = `${notes}${standing}`;
    fill(
      this.#notes,
      ...notes.map((note) => el("span", "status", note)),
      ...standing.map((fact) => el("span", "standing", fact)),
    );
  }

  /** @param {string} id empty for someone who has none @param {string} [mood] */
  #drawFace(id, mood = "") {
    if (this.#looks === id + mood) return;
    this.#looks = id + mood;
    this.#portrait.dataset.mood = mood;
    fill(this.#portrait, id && face(id, mood));
  }

  /** @param {{aside?: Child[], sheet?: Child, below?: Child, controls?: Child[]}} parts */
  lay({ aside = [], sheet, below, controls = [] }) {
    fill(this.#aside, ...aside);
    fill(this.#sheet, sheet, below);
    fill(this.#controls, ...controls);
  }
}
