// Time spent looking at the cards. It stands still while the page is hidden.

export class Stopwatch {
  #banked;
  /** @type {number | null} */
  #since = performance.now();
  #waits = 0;
  #signal;

  /** @param {AbortSignal} signal @param {number} [ms] already spent */
  constructor(signal, ms = 0) {
    this.#banked = ms;
    this.#signal = signal;
    document.addEventListener("visibilitychange", () => this.#follow(), { signal });
    this.#follow();
  }

  #follow() {
    this.#banked = this.ms;
    this.#since = document.hidden || this.#waits ? null : performance.now();
  }

  /** A slow or lost link is not the player's time. @template T @param {Promise<T>} reply */
  async stoppedFor(reply) {
    this.#waits += 1;
    this.#follow();
    try {
      return await reply;
    } finally {
      this.#waits -= 1;
      this.#follow();
    }
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** Act now, as each whole second is reached, and when it stops or starts. @param {() => void} act */
  eachSecond(act) {
    actAndRepeat(this.#signal, act, () => 1000 - (this.ms % 1000));
  }
}

/** Act now, after each wait, and when the page is hidden or shown. A hidden page does not wait.
 * @param {AbortSignal} signal @param {() => void} act @param {() => number} waitMs */
export function actAndRepeat(signal, act, waitMs) {
  let timer = 0;
  const turn = () => {
    clearTimeout(timer);
    if (signal.aborted) return;
    if (!document.hidden) timer = setTimeout(turn, waitMs());
    act();
  };
  document.addEventListener("visibilitychange", turn, { signal });
  turn();
}
