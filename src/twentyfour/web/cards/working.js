// An answer in the making: its lines, and what each leaves on the four places.

/** @import {Fraction} from "./fraction.js" */
import { combine, operand, SIGNS, written } from "./fraction.js";

/** @typedef {(Fraction | null)[]} Places */

/** One spelling for comparing steps. @param {string} text */
export const bare = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\s()]/g, "")
    .replace(/等于|得/g, "=")
    .replace(/加/g, "+")
    .replace(/[x*]|乘以?/gi, "×")
    .replace(/[/:、]|除以/g, "÷")
    .replace(/[-减]/g, "−");

export class Working {
  /** @type {{text: string, places: Places, followed: boolean}[]} */
  #lines = [];
  /** @type {number | null} */
  selected = null;
  /** @type {string | null} */
  sign = null;

  /** @param {number[]} cards */
  constructor(cards) {
    /** @type {Places} */
    this.dealt = cards.map((value) => [value, 1]);
  }

  get places() {
    return this.#lines.at(-1)?.places ?? this.dealt;
  }

  get lines() {
    return this.#lines.map((line) => line.text);
  }

  /** False after a typed line too involved to show on the cards. */
  get followed() {
    return this.#lines.every((line) => line.followed);
  }

  get finished() {
    return this.places.filter(Boolean).length === 1;
  }

  /** @param {number} place @returns {"chosen" | "step" | "zero"} */
  tap(place) {
    if (this.selected === null || this.sign === null || place === this.selected) {
      this.selected = place;
      this.sign = null;
      return "chosen";
    }
    const line = this.#step(this.selected, this.sign, place);
    if (!line) return "zero";
    this.#lines.push(line);
    this.selected = place;
    this.sign = null;
    return "step";
  }

  /** Add a typed line. If it is one plain step, the cards follow it.
   * @param {string} text @returns {boolean} whether they did */
  write(text) {
    const steps = this.places.flatMap((_, from) =>
      this.places.flatMap((_, to) => SIGNS.map((sign) => this.#step(from, sign, to))),
    );
    // With its result or without.
    const typed = bare(text).replace(/=$/, "");
    const step = steps.find((line) => line && `${bare(line.text)}=`.startsWith(`${typed}=`));
    this.#lines.push(step ?? { text, places: this.places, followed: false });
    this.selected = this.sign = null;
    return Boolean(step);
  }

  undo() {
    if (this.sign === null) {
      this.#lines.pop();
      this.selected = null;
    }
    this.sign = null;
  }

  /** @param {number} from @param {string} sign @param {number} to */
  #step(from, sign, to) {
    const [left, right] = [this.places[from], this.places[to]];
    const result = from !== to && left && right && combine(left, sign, right);
    if (!result) return null;
    const places = [...this.places];
    [places[from], places[to]] = [null, result];
    const text = `${operand(left)} ${sign} ${operand(right)} = ${written(result)}`;
    return { text, places, followed: true };
  }
}
