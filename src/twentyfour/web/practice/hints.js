// Help with one hand: three hints and then the answer, or a word on the steps so far.

import { ask } from "../lib/application.js";
import { announce, button, el, fill, messageOf } from "../lib/dom.js";
/** @import {Entry} from "../cards/entry.js" */
/** @import {Attempt, Clue, Ladder} from "../wire.js" */
import { withWholeSums } from "../lib/format.js";
import { t } from "../lib/text.js";

// The thought, the smaller goal and one step come before the answer.
const GOAL = 2;
const STEP = 3;
const ANSWER = 4;
// As it is stored, a rung is 3 only once the answer has been shown.
const SHOWN = 3;

export class Hints {
  onGiven = () => {};
  /** Called at each press that would show the whole answer. @type {() => boolean} */
  mayShow = () => true;
  /** Called when the player has asked for the whole answer. @type {(ladder: Ladder) => void} */
  onShow = () => {};
  button = button("button", () => this.#give(), t("Hint"));
  #entry;
  #hand;
  #asking = false;
  /** How many hints have been given, the answer counting as the last. */
  #given;
  /** @type {Ladder | null} */
  #ladder = null;
  /** The hint applies only while these values are in play.
   * @type {{values: string, step: string | null, hint: Clue} | null} */
  #aboutStepsSoFar = null;

  /**
   * @param {Entry} entry @param {number[]} cards @param {Ladder["idea"][]} prefer
   * @param {{rung?: number, stepped?: boolean, helped?: boolean}} had
   */
  constructor(entry, cards, prefer, { rung = 0, stepped = false, helped = false }) {
    this.#entry = entry;
    this.#hand = { cards, prefer };
    this.#given = rung === SHOWN ? ANSWER : stepped ? STEP : rung;
    this.helped = helped;
    if (rung) this.#fetch().then(() => this.draw(), console.error);
  }

  /** What a reload must remember. */
  get had() {
    const rung = this.#given === ANSWER ? SHOWN : Math.min(this.#given, GOAL);
    return { rung, stepped: this.#given >= STEP, helped: this.helped };
  }

  /** What a right answer would count as. @returns {Attempt["outcome"]} */
  get outcome() {
    if (this.#given === ANSWER) return "missed";
    return this.helped ? "hinted" : "solved";
  }

  /** Show the hint that applies, if any, in place of the entry's own prompt. */
  draw() {
    this.button.textContent = this.#showsNext ? t("Show") : t("Hint");
    const hint = this.#current?.hint ?? this.#fromLadder;
    if (!hint || !this.#entry.active) return;
    this.#entry.note.classList.remove("urgent");
    const [heading, advice] = [hint.heading, hint.advice].map(withWholeSums);
    fill(this.#entry.note, el("small", {}, heading), el("b", {}, advice));
  }

  /** @returns {Clue | undefined} */
  get #fromLadder() {
    const ladder = this.#ladder;
    if (ladder && this.#given === ANSWER)
      return { heading: t("The whole answer"), advice: ladder.answer };
    // Once a step is made, the first step is old news, and the goal is still to reach.
    return ladder?.hints[(this.#halfMade ? Math.min(this.#given, GOAL) : this.#given) - 1];
  }

  get #showsNext() {
    return !this.#halfMade && this.#given >= STEP;
  }

  get #halfMade() {
    const { values } = this.#entry;
    return values && values.length < this.#hand.cards.length ? values : null;
  }

  get #current() {
    return this.#aboutStepsSoFar?.values === String(this.#halfMade) ? this.#aboutStepsSoFar : null;
  }

  async #give() {
    if (this.#asking) return;
    if (this.#showsNext && this.#given < ANSWER && !this.mayShow()) return;
    this.#asking = true;
    try {
      const values = this.#halfMade;
      const hint = await (values ? this.#advise(values) : this.#climb());
      // The hand may have ended while the server was asked.
      if (!hint || !this.button.isConnected) return;
      this.helped = true;
      this.onGiven();
      announce(t("{heading}. {advice}", { heading: hint.heading, advice: hint.advice }));
      this.draw();
      if (!values && this.#ladder && this.#given === ANSWER) this.onShow(this.#ladder);
    } catch (error) {
      this.#entry.say(messageOf(error));
    } finally {
      this.#asking = false;
    }
  }

  async #fetch() {
    this.#ladder ??= await ask("/page/practice/hints", this.#hand);
  }

  async #climb() {
    await this.#fetch();
    this.#given = Math.min(this.#given + 1, ANSWER);
    return this.#fromLadder;
  }

  /** First whether 24 can be reached; asked again, how. @param {string[]} values */
  async #advise(values) {
    const known = this.#current;
    if (known?.step) {
      const advice = t("Try {step}.", { step: known.step });
      known.hint = { heading: t("For the next step"), advice };
      return known.hint;
    }
    const ratios = values.map((value) => value.split("/").map(Number));
    const { step = null } =
      values.length > 1 ? await ask("/page/practice/step", { ...this.#hand, values: ratios }) : {};
    const hint = step
      ? { heading: t("You can still make 24"), advice: t("Keep going!") }
      : { heading: t("No way to 24 from here"), advice: t("Undo a step.") };
    this.#aboutStepsSoFar = { values: String(values), step, hint };
    return hint;
  }
}
