// Time spent looking at the cards. It stands still while the page is hidden.

export class Stopwatch {
  #banked;
  /** @type {number | null} */
  #since = performance.now();

  /** @param {AbortSignal} signal @param {number} [ms] already spent */
  constructor(signal, ms = 0) {
    this.#banked = ms;
    const follow = () => {
      this.#banked = this.ms;
      this.#since = document.hidden ? null : performance.now();
    };
    document.addEventListener("visibilitychange", follow, { signal });
    follow();
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }
}

/** Act now, then several times a second. @param {AbortSignal} signal @param {() => void} act */
export function keepTicking(signal, act) {
  if (signal.aborted) return;
  const timer = setInterval(act, 200);
  signal.addEventListener("abort", () => clearInterval(timer));
  act();
}
