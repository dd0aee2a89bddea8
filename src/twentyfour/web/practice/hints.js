// Help with one hand: a ladder of three hints, or a word on the answer so far.

import { ask } from "../lib/application.js";
import { announce, button, el, fill, messageOf } from "../lib/dom.js";
/** @import {Entry} from "../cards/entry.js" */
/** @import {Attempt} from "../wire.js" */
import { t } from "../lib/text.js";

/** @typedef {[heading: string, advice: string]} Hint */

const RUNGS = [t("For the last step"), t("For the first step"), t("The whole answer")];

export class Hints {
  onGiven = () => {};
  /** Called at each press that would show the whole answer. @type {() => boolean} */
  mayShow = () => true;
  button = button("button", () => this.#give(), t("Hint"));
  #entry;
  #cards;
  #asking = false;
  /** @type {Hint | null} */
  #fromLadder = null;
  /** The hint applies only while these values are in play.
   * @type {{values: string, step: string | null, hint: Hint} | null} */
  #aboutStepsSoFar = null;

  /** @param {Entry} entry @param {number[]} cards @param {{rung?: number, helped?: boolean}} had */
  constructor(entry, cards, { rung = 0, helped = false }) {
    this.#entry = entry;
    this.#cards = cards;
    this.rung = rung;
    this.helped = helped;
    if (rung) this.#climbTo(rung).then(() => this.draw(), console.error);
  }

  /** What a right answer would count as. @returns {Attempt["outcome"]} */
  get outcome() {
    if (this.rung === RUNGS.length) return "missed";
    return this.helped ? "hinted" : "solved";
  }

  /** Show the hint that applies, if any, in place of the entry's own prompt. */
  draw() {
    const ladderNext = !this.#halfMade;
    this.button.textContent = ladderNext && this.rung >= RUNGS.length - 1 ? t("Show") : t("Hint");
    this.button.setAttribute("aria-disabled", String(ladderNext && this.rung === RUNGS.length));
    const hint = this.#current?.hint ?? this.#fromLadder;
    if (!hint) return;
    this.#entry.note.classList.remove("urgent");
    fill(this.#entry.note, el("small", {}, hint[0]), el("b", {}, hint[1]));
  }

  get #halfMade() {
    const { values } = this.#entry;
    return values && values.length < this.#cards.length ? values : null;
  }

  get #current() {
    return this.#aboutStepsSoFar?.values === String(this.#halfMade) ? this.#aboutStepsSoFar : null;
  }

  async #give() {
    if (this.#asking) return;
    if (!this.#halfMade && this.rung === RUNGS.length - 1 && !this.mayShow()) return;
    this.#asking = true;
    try {
      const values = this.#halfMade;
      const hint = await (values ? this.#advise(values) : this.#climbTo(this.rung + 1));
      // The hand may have ended while the server was asked.
      if (!this.button.isConnected) return;
      this.helped = true;
      this.onGiven();
      announce(t("{heading}. {advice}", { heading: hint[0], advice: hint[1] }));
      this.draw();
    } catch (error) {
      this.#entry.say(messageOf(error));
    } finally {
      this.#asking = false;
    }
  }

  /** @param {number} rung from 1 */
  async #climbTo(rung) {
    const ladder = await ask("/page/practice/hints", { cards: this.#cards });
    this.rung = Math.min(rung, RUNGS.length);
    this.#fromLadder = [RUNGS[this.rung - 1], ladder[this.rung - 1]];
    return this.#fromLadder;
  }

  /** First whether 24 can be reached; asked again, how. @param {string[]} values */
  async #advise(values) {
    const known = this.#current;
    if (known?.step) {
      known.hint = [t("For the next step"), t("Try {step}.", { step: known.step })];
      return known.hint;
    }
    const ratios = values.map((value) => value.split("/").map(Number));
    const { step = null } =
      values.length > 1 ? await ask("/page/practice/step", { values: ratios }) : {};
    /** @type {Hint} */
    const hint = step
      ? [t("You can still make 24"), t("Keep going!")]
      : [t("No way to 24 from here"), t("Undo a step.")];
    this.#aboutStepsSoFar = { values: String(values), step, hint };
    return hint;
  }
}
