// Tells the server how far a pupil has got with one step, so that any device can carry on.

/** @import {Effort} from "../course/puzzle.js" */
/** @import {WorkMove} from "../wire.js" */
/** @import {Source} from "./source.js" */
import { askOnce, Refusal } from "../lib/application.js";

const AGAIN_MS = 3000;
// Time alone is worth telling once it has grown by this much.
export const TIME_TOLD_MS = 5000;

/** What has not reached the server is kept in the history entry. That outlives a reload, and leaves
 * nothing on a shared computer once the tab is closed. */
export class PlaceKeeper {
  #sending = false;

  /** @param {Source} source @param {string} work @param {number} step @param {Effort} stored
   * @param {AbortSignal} signal */
  constructor(source, work, step, stored, signal) {
    this.source = source;
    this.work = work;
    this.step = step;
    this.signal = signal;
    this.label = `${source.who} ${work} ${step}`;
    this.stored = stored;
    const unsent = history.state?.label === this.label && history.state.effort;
    /** @type {Effort} */
    this.effort = unsent ? together(unsent, stored) : stored;
    this.#send();
  }

  /** @param {Effort} effort */
  note(effort) {
    if (isSame(effort, this.effort)) return;
    this.effort = effort;
    history.replaceState({ label: this.label, effort }, "");
    this.#send();
  }

  /** @param {Effort} wanted with help that is not yet shown */
  countHelp(wanted) {
    return this.source.send(this.work, this.#move(wanted, false));
  }

  /** @param {Effort} effort */
  answer(effort) {
    return this.source.send(this.work, this.#move(effort, true));
  }

  /** @param {Effort} effort */
  skip(effort) {
    return this.source.send(this.work, { ...this.#move(effort, true), skips: true });
  }

  /** @param {Effort} effort @param {boolean} is_answer @returns {WorkMove} */
  #move({ text, help, ms }, is_answer) {
    return { step: this.step, is_answer, text, help: /** @type {WorkMove["help"]} */ (help), ms };
  }

  /** One at a time, so that the latest arrives last. It is not worth stopping the pupil for. */
  async #send() {
    if (this.#sending || isSame(this.effort, this.stored)) return;
    this.#sending = true;
    const { effort } = this;
    try {
      await this.source.send(this.work, this.#move(effort, false), askOnce);
      this.stored = effort;
      const isLatest = history.state?.label === this.label && effort === this.effort;
      if (isLatest) history.replaceState(null, "");
    } catch (error) {
      // Their next answer is refused too, and that says why.
      if (this.signal.aborted || (error instanceof Refusal && error.status < 500)) return;
      await new Promise((done) => setTimeout(done, AGAIN_MS));
    }
    this.#sending = false;
    this.#send();
  }
}

/** Another device may have got further meanwhile. @param {Effort} unsent @param {Effort} stored */
const together = (unsent, stored) => ({
  text: unsent.text,
  help: stored.help,
  ms: Math.max(unsent.ms, stored.ms),
});

/** @param {Effort} one @param {Effort} other */
const isSame = (one, other) =>
  one.text === other.text && one.help === other.help && Math.abs(one.ms - other.ms) < TIME_TOLD_MS;
