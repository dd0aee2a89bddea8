// Tiles that change places only while the teacher is not reaching for one.

/** @typedef {{id: number, first: boolean}} Place */

// Tiles stay put for this long after she touches them, points at them or scrolls, or they move.
const REST_MS = 3000;
// A finger that lands this soon after a move was aimed at the tile that was there before.
const AIMING_MS = 600;

export class SteadyOrder {
  /** @type {Place[]} */
  #places = [];
  #restUntil = 0;
  #movedAt = -Infinity;
  /** The places, counted from 0, that the last move gave to another tile. @type {number[]} */
  #changed = [];
  #misaimed = false;
  #timer = 0;
  #tiles;
  #tryAgain;

  /** @param {HTMLElement} tiles @param {() => void} tryAgain when a move that had to wait is due
   * @param {AbortSignal} signal */
  constructor(tiles, tryAgain, signal) {
    this.#tiles = tiles;
    this.#tryAgain = tryAgain;
    const rest = () => {
      this.#restUntil = performance.now() + REST_MS;
    };
    for (const type of ["pointerdown", "pointermove", "keydown"])
      tiles.addEventListener(type, rest);
    addEventListener("scroll", rest, { signal });
    tiles.addEventListener("pointerdown", (event) => this.#noteAim(event));
    tiles.addEventListener("click", (event) => this.#dropMisaimed(event), true);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** For a change that she has asked for. */
  release() {
    this.#restUntil = 0;
  }

  /** The places to show now. A newcomer goes last, and a deleted pupil goes at once.
   * @param {Place[]} wanted */
  settle(wanted) {
    /** @param {Place[]} places @param {Place} place */
    const has = (places, { id }) => places.some((each) => each.id === id);
    const before = this.#places;
    const held = [
      ...before.filter((place) => has(wanted, place)),
      ...wanted.filter((place) => !has(before, place)),
    ];
    const changed = [...held.keys()].filter(
      (at) => held[at].id !== wanted[at].id || held[at].first !== wanted[at].first,
    );
    const now = performance.now();
    this.#places = held;
    clearTimeout(this.#timer);
    if (!changed.length) return held;
    if (now < this.#restUntil || this.#tiles.matches(":active")) {
      this.#timer = setTimeout(this.#tryAgain, Math.max(AIMING_MS, this.#restUntil - now));
      return held;
    }
    this.#changed = changed.filter((at) => held[at].id !== wanted[at].id);
    [this.#places, this.#movedAt, this.#restUntil] = [wanted, now, now + REST_MS];
    return wanted;
  }

  /** @param {PointerEvent} event */
  #noteAim({ target }) {
    const at = [...this.#tiles.children].findIndex((tile) =>
      tile.contains(/** @type {Node} */ (target)),
    );
    this.#misaimed = performance.now() - this.#movedAt < AIMING_MS && this.#changed.includes(at);
  }

  /** @param {MouseEvent} click A keyboard's has no detail, and the focus moves with its tile. */
  #dropMisaimed(click) {
    if (this.#misaimed && click.detail) click.stopPropagation();
  }
}
