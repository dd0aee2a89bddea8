// Any four cards: their solutions, or a verdict on an answer. So that it can referee a game with
// real cards, it tells nothing until it is asked.

import { Board } from "../cards/board.js";
import { withSuits } from "../cards/card.js";
import { Entry } from "../cards/entry.js";
import { judge } from "../cards/judge.js";
import { drawPaper, judgedLines } from "../cards/paper.js";
import { wayOut } from "../cards/way-out.js";
import { ask } from "../lib/application.js";
import { announce, button, el, fill, loadStyle, messageOf, page } from "../lib/dom.js";
/** @import {Visit} from "../types.js" */
/** @import {Way} from "../wire.js" */
/** @import {Child} from "../lib/dom.js" */
import { sentences } from "../lib/format.js";
import { hasTouchOnly } from "../lib/press.js";
import { keepInTab, recallInTab } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { Picker } from "./picker.js";
import { difficultyWords, drawWays, drawWords } from "./ways.js";

/** @param {Visit} visit */
export async function show({ main, signal }) {
  await Promise.all([loadStyle("styles/forms.css"), loadStyle("solver/solver.css")]);
  const solver = new Solver(signal);
  page(main, t("Solver"), ...solver.elements);
  main.querySelector("header")?.append(solver.clear);
  main.classList.add("solver");
}

class Solver {
  #board = new Board();
  /** In place of the board, while a way is played. */
  #stage = el("div", "solver-stage");
  #picker = new Picker();
  #entry;
  #note = el("p", { class: "note", role: "status" });
  /** The keys, the entry, or what the solver was asked to say. */
  #side = el("div", { class: "solver-side stack", tabindex: -1 });
  #check = button("button primary", () => this.#write(), t("Check an answer"));
  #solve = button("button", () => this.#explain(true), t("Show solutions"));
  #possible = button("button", () => this.#explain(false), t("Can it be done?"));
  #actions = el("div", "solver-actions");
  /** Counts the changes to what is shown, so that a reply which comes too late is ignored. */
  #turn = 0;
  clear = button("button", () => this.#startOver(), t("New cards"));
  elements = [this.#board.element, this.#stage, this.#side, this.#actions, this.#picker.field];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#entry = new Entry(this.#board, signal);
    this.#entry.onAnswer = (text) => this.#referee(text);
    this.#entry.onChange = () => this.#keep();
    this.#picker.onChange = () => this.#pick();
    const { input } = this.#picker;
    input.autofocus = !hasTouchOnly();
    input.addEventListener("keydown", (event) => {
      // Safari marks the Enter that ends a composition only as key 229.
      const composing = event.isComposing || event.keyCode === 229;
      if (event.key !== "Enter" || composing || !this.#check.isConnected) return;
      event.preventDefault();
      this.#check.focus();
    });
    const { cards = "", answer } = recallInTab("solver") ?? {};
    input.value = cards;
    this.#pick();
    if (answer) this.#write(answer);
    signal.addEventListener("abort", () => keepInTab("solver"));
  }

  /** For a reload. */
  #keep() {
    const answer = this.#entry.active && this.#entry.text;
    keepInTab("solver", { cards: this.#picker.input.value, answer });
  }

  get #values() {
    return this.#picker.chosen.values;
  }

  #pick() {
    const { values, problem } = this.#picker.chosen;
    const whole = values.length === 4 && !problem;
    const wasTapping = this.#picker.keys.contains(document.activeElement);
    const advice = whole
      ? t("Tap a card to change it.")
      : [t("Tap in four cards."), t("Three more."), t("Two more."), t("One more.")][values.length];
    this.#note.textContent = problem || advice;
    this.#note.classList.toggle("urgent", Boolean(problem));
    this.#lay(
      [this.#note, values.length < 4 && this.#picker.keys],
      whole ? [this.#check, this.#solve, this.#possible] : [],
    );
    this.clear.hidden = !values.length;
    if (whole && wasTapping) this.#side.focus();
  }

  #startOver() {
    this.#picker.choose([]);
    (hasTouchOnly() ? this.#side : this.#picker.input).focus();
  }

  #write(answer = "") {
    const { note, paper, signs } = this.#entry;
    this.#lay([note, paper, signs], [this.#solve]);
    this.#entry.begin(withSuits(this.#values), answer);
    this.#keep();
    this.#side.focus();
    this.#entry.focus();
  }

  /** @param {string} text */
  async #referee(text) {
    const turn = this.#turn;
    const verdict = await judge(this.#entry, withSuits(this.#values), text);
    // A typing mistake or an unfinished answer stays on the paper, to be corrected or continued.
    if (!verdict || verdict.unfinished || verdict.outcome === "unreadable") return;
    if (turn !== this.#turn) return;
    const right = verdict.outcome === "correct";
    const words = drawWords(right ? t("Right") : t("Wrong"), verdict.message);
    this.#tell([words, drawPaper(judgedLines(verdict.text, verdict.steps, right), right)]);
    announce(right ? sentences(t("Right."), verdict.message) : t("Wrong."));
  }

  /** @param {boolean} showHow */
  async #explain(showHow) {
    const turn = ++this.#turn;
    try {
      const hand = await ask("/page/solve", { cards: this.#values });
      if (turn !== this.#turn) return;
      const [headline, detail] = difficultyWords(hand);
      const ways = showHow && drawWays(hand, (way) => this.#play(way));
      this.#tell([drawWords(headline, detail), ways], showHow || !hand.tier);
      if (ways) await this.#play(hand.ways[0]);
      announce(t("{heading}. {advice}", { heading: headline, advice: detail }));
    } catch (error) {
      if (turn !== this.#turn) return;
      this.#tell([el("p", { class: "problem", role: "alert" }, messageOf(error))]);
    }
  }

  /** @param {Way} way */
  async #play({ steps }) {
    const turn = this.#turn;
    const shown = await wayOut(withSuits(this.#values), steps, { lines: false });
    if (turn !== this.#turn) return;
    this.#board.element.hidden = true;
    fill(this.#stage, shown.element);
    shown.play();
  }

  /** @param {Child[]} side @param {boolean} [allTold] */
  #tell(side, allTold = false) {
    this.#lay(side, [this.#check, !allTold && this.#solve]);
    this.#side.focus({ preventScroll: true });
  }

  /** Lay out the chosen cards, with this beneath them. @param {Child[]} side @param {Child[]} actions */
  #lay(side, actions) {
    this.#turn += 1;
    this.#entry.end();
    this.#keep();
    const cards = withSuits(this.#values);
    this.#board.show(
      [0, 1, 2, 3].map((at) => ({ face: cards[at] ?? null, pressable: at in cards })),
    );
    this.#board.element.hidden = false;
    fill(this.#stage);
    this.#board.onPress = (place) => this.#picker.takeBack(place);
    this.#picker.field.hidden = !side.includes(this.#note);
    fill(this.#side, ...side);
    fill(this.#actions, ...actions);
  }
}
