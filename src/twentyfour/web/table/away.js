// With no friend kept waiting, play stops while the menu is open or the tab is out of sight.

/** @import {Moves} from "./moves.js" */
/** @import {MatchSocket} from "./socket.js" */

// A page is also hidden for a moment as it reloads.
const HIDDEN_MS = 1000;

export class PauseWhileAway {
  /** Whether the game is paused only because nobody is looking at it. */
  pausing = false;
  #outOfSight = false;
  #timer = 0;
  #socket;
  #moves;
  #menu;

  /** @param {MatchSocket} socket @param {Moves} moves @param {HTMLDialogElement} menu
   * @param {AbortSignal} signal */
  constructor(socket, moves, menu, signal) {
    this.#socket = socket;
    this.#moves = moves;
    this.#menu = menu;
    const look = () => {
      this.#outOfSight = document.hidden;
      this.check();
    };
    const watch = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(look, document.hidden ? HIDDEN_MS : 0);
    };
    document.addEventListener("visibilitychange", watch, { signal });
    menu.addEventListener("close", () => this.check());
    watch();
  }

  check() {
    const { phase, options } = this.#moves.view;
    const away = this.#menu.open || this.#outOfSight;
    if (options.opponent === "friend" || away === this.pausing || !this.#socket.up) return;
    if (away && phase !== "thinking" && phase !== "result") return;
    if (phase !== "over") this.#socket.send({ type: away ? "pause" : "ready" });
    this.pausing = away;
  }
}
