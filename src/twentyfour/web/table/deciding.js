// The round that ends a game is shown like any other, and only then the winner.

/** @import {View} from "../types.js" */

const VERDICT_MS = 6000;
const MISS_MS = 9000;

export class DecidingRound {
  /** The end of the game, while it is held back. @type {View | null} */
  #end = null;
  #timer = 0;
  #show;

  /** @param {(view: View) => void} show @param {AbortSignal} signal */
  constructor(show, signal) {
    this.#show = show;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get showing() {
    return this.#end !== null;
  }

  /** The view to draw in place of this one. @param {View | null} before @param {View} view
   * @returns {View} */
  inPlaceOf(before, view) {
    const verdict = view.words.last_verdict;
    const unseen = before && before.phase !== "result" && before.phase !== "over";
    this.#end = verdict.length && (unseen || this.showing) ? view : null;
    if (!this.#end) return view;
    const ms = view.result?.outcome === "correct" ? VERDICT_MS : MISS_MS;
    if (unseen) this.#timer = setTimeout(() => this.finish(), ms);
    const spoken = [...verdict.flat(), ...(view.result?.steps ?? [])];
    return { ...view, phase: "result", winner: null, words: { ...view.words, verdict, spoken } };
  }

  finish() {
    const end = this.#end;
    this.#end = null;
    clearTimeout(this.#timer);
    if (end) this.#show(end);
  }
}
