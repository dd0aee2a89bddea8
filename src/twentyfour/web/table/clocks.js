// The server's clocks, run on between its views.

/** @import {ClockName, View} from "../types.js" */

const COUNTDOWN_BEATS = 3;
// A frame later than this means that the tab was out of sight.
const SLOWEST_FRAME_MS = 500;
const SERVER_STALL_MS = 1000;

/** @param {number | null} ms left on a clock */
export const wholeSeconds = (ms) => Math.ceil((ms ?? 0) / 1000);

/** How long until a clock with `ms` left next reads differently; 0 if it has stopped.
 * @param {number | null} ms */
export const untilTick = (ms, step = 1000) => (ms ? ms % step || step : 0);

/** When a press was made, on the clock of `performance.now()`. WebKit's stamps can stray from that.
 * @param {Event} event */
export function pressedAt({ timeStamp }) {
  const now = performance.now();
  return timeStamp <= now && now - timeStamp < SLOWEST_FRAME_MS ? timeStamp : now;
}

export class Clocks {
  /** @type {View["clocks"]} */
  #clocks = {};
  #heardAt = 0;
  /** The deal that is face up; undefined if that is not known. @type {number | null | undefined} */
  #deal = null;
  /** When we heard of it, and how long it had been face up by then. */
  #dealHeard = { at: 0, elapsedMs: 0 };
  /** When the cards would have shown, had there been no pause or reload. @type {number | null} */
  #shownAt = null;

  /** @param {View} view */
  set(view) {
    this.#clocks = view.clocks;
    this.#heardAt = performance.now();
    const deal = view.table.length === 4 ? view.deal : null;
    // If the server has stalled, its head start clock is behind ours, so time the deal again.
    const aheadMs = view.clocks.head_start ? (this.reaction() ?? 0) - view.elapsed_ms : 0;
    if (deal === this.#deal && aheadMs < SERVER_STALL_MS) return;
    this.#deal = deal;
    this.#dealHeard = { at: this.#heardAt, elapsedMs: view.elapsed_ms };
    this.#shownAt = null;
  }

  /** Call in each frame that draws: a reaction is timed from the first to show the faces.
   * @returns {boolean} whether this is that frame */
  startReaction() {
    if (this.#shownAt !== null || typeof this.#deal !== "number") return false;
    const { at, elapsedMs } = this.#dealHeard;
    this.#shownAt = Math.min(performance.now(), at + SLOWEST_FRAME_MS) - elapsedMs;
    return true;
  }

  /** With the connection down, nothing is known of the time, even if the same cards come back. */
  forget() {
    this.#clocks = {};
    this.#deal = undefined;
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

  /** From 1 down to 0. @param {ClockName} name */
  share(name) {
    return (this.left(name) ?? 0) / (this.#clocks[name]?.total_ms ?? 1);
  }

  /** The countdown's 3, 2 or 1; 0 if there is none. */
  beat() {
    if (!this.#clocks.countdown) return 0;
    return Math.max(1, Math.ceil(this.share("countdown") * COUNTDOWN_BEATS));
  }

  untilBeat() {
    const total = this.#clocks.countdown?.total_ms ?? 0;
    return untilTick(this.left("countdown"), total / COUNTDOWN_BEATS);
  }
}
