// An answer in the making: its lines, and what each leaves on the four places.

/** @import {Fraction} from "./fraction.js" */
import { combine, operand, SIGNS, written } from "./fraction.js";

/** @typedef {(Fraction | null)[]} Places */

/** Which sides of a step may have a minus before them, as in −5 + 6. */
const NEGATIONS = [[], [0], [1], [0, 1]];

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
  /** @type {{text: string, places: Places, followed: boolean, sums?: string[]}[]} */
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

  /** False after a typed line that only the server can read, until its steps have come. */
  get followed() {
    return this.#lines.every((line) => line.followed);
  }

  get finished() {
    return this.places.filter(Boolean).length === 1;
  }

  /** Finished working as one expression, if all of it was tapped. Unlike the lines, it tells which
   * of two equal values each step took. */
  get sum() {
    return this.finished ? this.#sums?.[this.places.findIndex(Boolean)] : undefined;
  }

  get #sums() {
    return this.#lines.length ? this.#lines.at(-1)?.sums : this.dealt.map((card) => `${card?.[0]}`);
  }

  /** What is still to be used, if the latest step made 24. @returns {Fraction[]} */
  get unused() {
    if (!this.followed || !this.lines.at(-1)?.endsWith("= 24")) return [];
    const left = this.places.filter((value) => value !== null);
    const made = left.find((value) => written(value) === "24");
    return left.filter((value) => value !== made);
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
    const made = `(${this.#sums?.[this.selected]} ${this.sign} ${this.#sums?.[place]})`;
    this.#lines.push({ ...line, sums: this.#sums?.map((sum, at) => (at === place ? made : sum)) });
    this.selected = place;
    this.sign = null;
    return "step";
  }

  /** Add a typed line. If it is one plain step, the cards follow it.
   * @param {string} text @returns {boolean} whether they did */
  write(text) {
    // With its result or without.
    const typed = bare(text).replace(/=$/, "");
    const step = this.#nextSteps().find((line) => `${bare(line.text)}=`.startsWith(`${typed}=`));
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

  /** Every step that could be typed next. Those that put a minus before a card come last. */
  #nextSteps() {
    const all = [...this.places.keys()];
    return NEGATIONS.flatMap((negated) =>
      all.flatMap((from) =>
        all.flatMap((to) => SIGNS.flatMap((sign) => this.#step(from, sign, to, negated) ?? [])),
      ),
    );
  }

  /** @param {number} from @param {string} sign @param {number} to @param {number[]} negated */
  #step(from, sign, to, negated = []) {
    const [left, right] = [this.places[from], this.places[to]].map((value, side) =>
      value && negated.includes(side) ? combine([0, 1], "−", value) : value,
    );
    const result = from !== to && left && right && combine(left, sign, right);
    if (!result) return null;
    const places = [...this.places];
    [places[from], places[to]] = [null, result];
    const text = `${operand(left)} ${sign} ${operand(right)} = ${written(result)}`;
    return { text, places, followed: true };
  }
}
