// How far a lesson has come: its time, and the goal that the class shares.

/** @import {DeskScreen, Goal} from "../wire.js" */
import { el, setText } from "../lib/dom.js";
import { t, tn } from "../lib/text.js";

export class LessonClock {
  element = el("b", { role: "timer", "aria-label": t("Time left") });
  #timer = 0;
  #link;

  /** @param {AbortSignal} signal @param {{up: boolean}} link the clock stands still while it is down */
  constructor(signal, link) {
    this.#link = link;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {Pick<DeskScreen, "phase" | "seconds_left">} screen */
  set({ phase, seconds_left }) {
    const end = Date.now() + seconds_left * 1000;
    const tick = () => {
      const left = Math.max(0, Math.round((end - Date.now()) / 1000));
      const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
      if (this.#link.up) setText(this.element, time);
      if (phase === "playing" && left) this.#timer = setTimeout(tick, 1000);
    };
    clearTimeout(this.#timer);
    tick();
  }
}

export class GoalBar {
  #made = el("b");
  #target = el("span");
  #bar = el("i");
  element = el(
    "div",
    "class-goal",
    el("p", {}, this.#made, this.#target),
    el("div", "class-bar", this.#bar),
  );

  /** @param {Goal} goal */
  set({ made, target }) {
    const reached = made >= target;
    setText(this.#made, tn("We have solved {count} hand", "We have solved {count} hands", made));
    setText(this.#target, reached ? t("Goal reached!") : t("Goal: {target}", { target }));
    this.#bar.style.width = `${Math.min(100, (100 * made) / target)}%`;
    this.element.classList.toggle("reached", reached);
    return this.element;
  }

  /** If the lesson ended before the goal was reached, show the count without the goal. */
  finish() {
    if (!this.element.classList.contains("reached")) this.#target.remove();
    this.#bar.style.width = "100%";
    return this.element;
  }
}
