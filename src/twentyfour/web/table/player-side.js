// The side of the table of someone at this screen: what it holds in each phase.

import { drawPaper, judgedLines } from "../cards/paper.js";
/** @import {Table} from "./table.js" */
import { faceAt } from "../faces/face.js";
import { announce, el, setText } from "../lib/dom.js";
import { inSeconds, sentences, withWholeSums } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { hasTouchOnly } from "../lib/press.js";
import { otherSeat, SEATS } from "../lib/seats.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { pressedAt, untilTick, wholeSeconds } from "./clocks.js";
import { Mashing, OWN_KEYS, pressHint, SHARED_KEYS } from "./keyboard.js";
import { Lane } from "./lane.js";
import { Control, Side } from "./side.js";

const MASH_NOTICE_MS = 1000;
const REMINDER_MS = 2500;

export class PlayerSide extends Side {
  #table;
  #mashing = new Mashing();
  #main = new Control("primary main", (event) => this.pressMain(event));
  #stuck = new Control("second", () => this.pressStuck());
  #hint = new Control("second", () => this.#table.moves.askForHint());
  #lane = new Lane();
  #giveUp = new Control("plain", () => this.#table.moves.giveUp());
  #review = new Control("second", () => go(`/review/${this.#table.id}`));
  #home = new Control("second", () => go("/"));
  #bar = el("i");
  #seconds = el("b");
  #timer = el("span", { class: "timer", role: "timer" }, this.#seconds, this.#bar);
  #paper = { key: "", element: el("div") };
  #hintNote = el("p", "note hinted");
  #notice = el("p", "note urgent");
  #warning = el("p", "note urgent");
  /** How things stood at the last `warn`. */
  #was = { tick: 0, idle: false, waiting: false };
  #reminder = { text: "", until: 0 };

  /** @param {number} seat @param {boolean} far @param {Table} table */
  constructor(seat, far, table) {
    super(seat, far);
    this.#table = table;
    // A slap has its own rule for a run of presses.
    this.mainButton.toggleAttribute("data-repeats");
    this.keys = table.moves.seats.length > 1 ? SHARED_KEYS[seat] : OWN_KEYS;
  }

  get mainButton() {
    return this.#main.element;
  }

  /** The big button, or its key: slap, or go on. @param {Event} event */
  pressMain(event) {
    const { moves, deciding } = this.#table;
    // A press just before a head start ends must not make the next one count as mashing.
    if (moves.view.phase === "thinking" && moves.wait(this.seat) > 0) return;
    if (deciding.showing) deciding.finish();
    else if (!this.#table.linked) return;
    else if (this.#mashing.continues(event))
      this.remind(t("Let go, then slap once."), MASH_NOTICE_MS);
    else if (moves.view.table.length === 4) this.#table.slap(this.seat, pressedAt(event));
    else if (moves.view.phase !== "over" || event.type !== "keydown") moves.goOn();
  }

  /** Show this for a moment, in place of the prompt. @param {string} text */
  remind(text, ms = REMINDER_MS) {
    this.#reminder = { text, until: performance.now() + ms };
    this.#table.changed();
  }

  pressStuck() {
    this.#reminder.until = 0;
    if (this.#table.linked) this.#table.moves.toggleStuck(this.seat);
    this.#table.changed();
  }

  /** Milliseconds until time alone changes this side; Infinity if it will not. @returns {number} */
  changesIn() {
    const { moves, clocks } = this.#table;
    const waits = moves.canSlap ? SEATS.map((seat) => moves.wait(seat)) : [];
    const moments = [
      ...[clocks.left("answer"), clocks.left("swap"), ...waits].map((ms) => untilTick(ms)),
      clocks.untilBeat(),
      (clocks.left("idle") ?? 0) - moves.view.words.idle_warning_ms,
      this.#reminder.until - performance.now(),
    ];
    return Math.min(...moments.filter((ms) => ms > 0));
  }

  /** Sound and speech for what the clocks have come to. */
  warn() {
    const { moves, clocks } = this.#table;
    const writing = moves.writer === this.seat;
    const beat = this.seat === moves.view.seat ? clocks.beat() : 0;
    const now = {
      tick: writing && this.#isLate ? wholeSeconds(clocks.left("answer")) : beat,
      idle: writing && this.#isIdle,
      waiting: moves.canSlap && moves.wait(this.seat) > 0,
    };
    const was = this.#was;
    this.#was = now;
    const wentIdle = now.idle && !was.idle;
    if (wentIdle || (now.tick && now.tick !== was.tick)) play("tick");
    if (wentIdle) announce(moves.view.words.keep_writing);
    if (was.waiting && !now.waiting && moves.canSlap) announce(t("You may slap."));
  }

  draw() {
    const { moves, clocks } = this.#table;
    const { view, writer } = moves;
    const beat = clocks.beat();
    this.prompt.classList.toggle("count", beat > 0);
    this.prompt.classList.toggle("hinted", this.#hintText !== "");
    if (view.clocks.countdown) {
      this.#drawThinking(beat ? `${beat}` : "");
    } else if (writer === this.seat) {
      this.#drawWriting();
    } else if (writer !== null) {
      const note = this.#main.saying(view.words.slapped || t("Slapped"), "", false);
      const paper = this.#paperWith(view.working.split("\n"));
      this.#drawTime(paper);
      this.lay({ sheet: paper, controls: [note] });
    } else if (view.phase === "thinking") {
      this.#drawThinking(this.#thinkingPrompt());
    } else {
      this.#drawBetween();
    }
  }

  get #hintText() {
    const { table, hint } = this.#table.moves.view;
    return withWholeSums((table.length === 4 && hint) || "");
  }

  /** Puts any notice about the link where it covers no card and no button.
   * @param {Parameters<Side["lay"]>[0]} parts */
  lay(parts) {
    const { notice, linked } = this.#table;
    setText(this.#notice, notice);
    super.lay(notice ? { ...parts, aside: [this.#notice] } : parts);
    if (linked) return;
    this.#main.saying(t("Waiting…"), "", false);
    this.#stuck.saying(t("Stuck"), "", false);
  }

  get #isIdle() {
    const { moves, clocks, linked } = this.#table;
    // The writing clock waits for a silent link.
    return linked && (clocks.left("idle") ?? Infinity) <= moves.view.words.idle_warning_ms;
  }

  get #isLate() {
    const { moves, clocks } = this.#table;
    return (clocks.left("answer") ?? Infinity) <= moves.view.words.answer_warning_ms;
  }

  #thinkingPrompt() {
    const { moves, clocks } = this.#table;
    const { words, players } = moves.view;
    if (performance.now() < this.#reminder.until) return this.#reminder.text;
    if (moves.picking.has(this.seat)) return words.pick_a_card;
    if (players.every((player) => player.stuck === null)) {
      if (this.#hintText) return this.#hintText;
      const seconds = wholeSeconds(moves.wait(otherSeat(this.seat)));
      if (seconds) return t("You have a head start: {seconds}\u00a0s.", { seconds });
      if (moves.wait(this.seat)) return words.head_start;
    }
    const barred = players[this.seat].stuck !== null && moves.wait(this.seat) > 0;
    const prompt = barred
      ? t("You can slap when the head start ends.")
      : words.sides[this.seat].prompt;
    const swap = clocks.left("swap");
    if (swap === null) return prompt;
    return sentences(prompt, t("Swap in {seconds}\u00a0s.", { seconds: wholeSeconds(swap) }));
  }

  /** @param {string} prompt */
  #drawThinking(prompt) {
    const { moves } = this.#table;
    const live = moves.canSlap;
    const seconds = live ? wholeSeconds(moves.wait(this.seat)) : 0;
    const [slapHint, stuckHint] = hasTouchOnly()
      ? [t("I can make 24"), t("swap a card")]
      : [this.keys.slap, this.keys.stuck].map(pressHint);
    const { options, players } = moves.view;
    const stuck = moves.picking.has(this.seat)
      ? this.#stuck.saying(t("Cancel"))
      : this.#stuck.saying(t("Stuck"), options.hints && hasTouchOnly() ? "" : stuckHint, live);
    const label = seconds ? t("Wait {seconds}\u00a0s", { seconds }) : t("Slap!");
    const slap = this.#main.saying(label, slapHint, live && !seconds);
    setText(this.prompt, prompt);
    const hint = options.hints && this.#hint.saying(t("Hint"), "", live && moves.may("hint"));
    const lead = players[otherSeat(this.seat)].head_start;
    const below = seconds > 0 && this.#lane.draw(faceAt(moves.view, this.seat), seconds, lead);
    this.lay({ sheet: this.prompt, below, controls: [stuck, hint, slap] });
  }

  #drawWriting() {
    const { entry, moves } = this.#table;
    const idle = this.#isIdle;
    entry.paper.classList.toggle("idle", idle);
    this.#drawTime(entry.paper);
    setText(this.#warning, moves.view.words.keep_writing);
    setText(this.#hintNote, this.#hintText);
    // A note about a mistake matters more than the warning or the hint.
    const reminder = idle ? this.#warning : this.#hintText && this.#hintNote;
    const note = (!entry.note.matches(".urgent") && reminder) || entry.note;
    const aside = [note, this.#giveUp.saying(moves.givingUp ? t("Sure?") : t("Give up"))];
    this.lay({ aside, sheet: entry.paper, controls: [entry.signs] });
  }

  #drawBetween() {
    const { phase, result, players, words } = this.#table.moves.view;
    const other = otherSeat(this.seat);
    const over = phase === "over";
    /** @type {Record<string, string>} */
    const labels = { result: t("Next cards"), paused: t("Resume"), over: t("Rematch") };
    const hint = hasTouchOnly() || over ? "" : pressHint(this.keys.slap);
    const { name } = words.sides[other];
    const left = over && !players[other].connected ? t("{name} has left the table", { name }) : "";
    const detail = players[other].ready ? t("{name} is ready", { name }) : left || hint;
    const main = this.#main.element;
    if (this.#table.deciding.showing) this.#main.saying(t("See who won"), hint);
    else if (players[this.seat].ready || (!players[other].connected && !over))
      this.#main.saying(t("Waiting…"), left, false);
    else this.#main.saying(labels[phase] ?? t("Start"), detail);
    const exits = over ? [this.#home.saying(t("Home")), this.#review.saying(t("Review"))] : [];
    const shown = phase === "result" || words.last_verdict.length ? result : null;
    const correct = shown?.outcome === "correct";
    const written = shown ? judgedLines(shown.text, shown.steps, correct) : [];
    const lines = written.length ? written : shown?.solution_steps;
    // The steps of an unfinished answer may all be true, so they get no cross.
    const right = written.length && (correct || shown?.outcome === "wrong") ? correct : undefined;
    setText(this.prompt, words.sides[this.seat].prompt);
    const sheet = lines?.length ? this.#paperWith(lines, right) : this.prompt;
    sheet.querySelector(".timer")?.remove();
    this.lay({ sheet, controls: [...exits, main] });
  }

  /** @param {string[]} lines @param {boolean} [right] */
  #paperWith(lines, right) {
    const key = JSON.stringify([lines, right]);
    if (key !== this.#paper.key) this.#paper = { key, element: drawPaper(lines, right) };
    return this.#paper.element;
  }

  /** @param {HTMLElement} paper */
  #drawTime(paper) {
    const { clocks } = this.#table;
    const left = clocks.left("answer");
    if (this.#timer.parentNode !== paper) {
      paper.querySelector(".timer")?.remove();
      paper.append(this.#timer);
    }
    this.#timer.hidden = left === null;
    this.#timer.classList.toggle("late", this.#isLate);
    setText(this.#seconds, inSeconds(wholeSeconds(left) * 1000));
    // The bar runs down by itself between draws.
    for (const animation of this.#bar.getAnimations()) animation.cancel();
    const transform = [`scaleX(${clocks.share("answer")})`, "scaleX(0)"];
    this.#bar.animate({ transform }, { duration: left ?? 0, fill: "forwards" });
  }
}
