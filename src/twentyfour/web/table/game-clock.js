// The time left in a timed game.

/** @import {View} from "../types.js" */
/** @import {Clocks} from "./clocks.js" */
import { el, setText } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { untilTick, wholeSeconds } from "./clocks.js";

const LATE_SECONDS = 30;

export class GameClock {
  element = el("span", { class: "game-clock", role: "timer", "aria-label": t("Time left") });
  #clocks;

  /** @param {Clocks} clocks */
  constructor(clocks) {
    this.#clocks = clocks;
  }

  /** @param {View} view */
  changesIn(view) {
    return (view.words.game_clock_runs && untilTick(this.#clocks.left("game"))) || Infinity;
  }

  /** @param {View} view */
  draw(view) {
    const ms =
      (view.words.game_clock_runs ? this.#clocks.left("game") : null) ??
      view.clocks.game?.remaining_ms;
    const seconds = wholeSeconds(ms ?? 0);
    const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    setText(this.element, seconds ? time : t("Last round"));
    this.element.dataset.left = seconds > LATE_SECONDS ? "plenty" : seconds ? "little" : "none";
  }
}
