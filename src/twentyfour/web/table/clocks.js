// The server's clocks, run on between its views.

/** @import {ClockName, View} from "../types.js" */

export class Clocks {
  /** @type {View["clocks"]} */
  #clocks = {};
  #heardAt = 0;
  /** When the cards would have shown, had there been no pause or reload. @type {number | null} */
  #shownAt = null;
  #showing = "";

  /** @param {View} view */
  set(view) {
    this.#clocks = view.clocks;
    this.#heardAt = performance.now();
    const showing = view.table.length === 4 ? `${view.deal}` : "";
    if (showing === this.#showing) return;
    this.#showing = showing;
    this.#shownAt = null;
    if (!showing) return;
    // The reaction is timed from the frame that draws the faces.
    requestAnimationFrame(() => {
      if (this.#showing === showing) this.#shownAt = performance.now() - view.elapsed_ms;
    });
  }

  /** With the link down, nothing is known of the time, even if the same cards come back. */
  doubt() {
    this.#clocks = {};
    this.#showing = "?";
  }

  /** How long the cards had been showing; null if they were not. @param {number} at */
  reaction(at = performance.now()) {
    return this.#shownAt === null || at < this.#shownAt ? null : at - this.#shownAt;
  }

  /** @param {ClockName} name @returns {number | null} milliseconds; null if it is not running */
  left(name) {
    const clock = this.#clocks[name];
    return clock ? Math.max(0, clock.remaining_ms - (performance.now() - this.#heardAt)) : null;
  }

  /** @param {ClockName} name */
  seconds(name) {
    const left = this.left(name);
    return left === null ? null : Math.ceil(left / 1000);
  }

  /** From 1 down to 0. @param {ClockName} name */
  share(name) {
    return (this.left(name) ?? 0) / (this.#clocks[name]?.total_ms ?? 1);
  }
}
