// The desk of someone at this screen: what it holds in each phase.

/** @import {Entry} from "../cards/entry.js" */
/** @import {Clocks} from "./clocks.js" */
/** @import {Moves} from "./moves.js" */
import { drawPaper } from "../cards/paper.js";
import { announce, el, setText } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { hasTouchOnly } from "../lib/press.js";
import { play } from "../lib/sound.js";
import { Control, Desk } from "./desk.js";
import { Mashing, OWN_KEYS, SHARED_KEYS } from "./keys.js";
import { does, promptFor, slapWords, writtenLines } from "./words.js";

const WARN_MS = 2000;
const LATE_SECONDS = 4;

/**
 * @typedef {object} Shared what the desks have in common
 * @property {string} id
 * @property {Moves} moves
 * @property {Entry} entry
 * @property {Clocks} clocks
 * @property {(seat: number, at: number) => void} slap
 * @property {() => void} draw
 */

export class PlayerDesk extends Desk {
  #table;
  mashing = new Mashing();
  #main = new Control("primary main", (event) => this.pressMain(event));
  #stuck = new Control("second", () => this.pressStuck());
  #giveUp = new Control("plain", () => this.#table.moves.giveUp());
  #review = new Control("second", () => go(`/review/${this.#table.id}`));
  #home = new Control("second", () => go("/"));
  #bar = el("i");
  #seconds = el("b");
  #timer = el("span", { class: "timer", role: "timer" }, this.#seconds, this.#bar);
  #paper = { key: "", element: el("div") };
  #warning = el("p", "note urgent", "Keep going!");
  #warned = false;
  #mashedAt = Number.NEGATIVE_INFINITY;

  /** @param {number} seat @param {boolean} far @param {Shared} table */
  constructor(seat, far, table) {
    super(seat, far);
    this.#table = table;
    this.keys = table.moves.seats.length > 1 ? SHARED_KEYS[seat] : OWN_KEYS;
  }

  get mainButton() {
    return this.#main.element;
  }

  /** The big button, or its key: slap, or go on. @param {Event} event */
  pressMain(event) {
    const { moves, slap } = this.#table;
    // Jumping the gun as a head start ends must not spoil the press that follows.
    if (moves.view.phase === "thinking" && moves.wait(this.seat) > 0) return;
    if (this.mashing.continues(event)) {
      this.#mashedAt = event.timeStamp;
      return;
    }
    if (moves.view.table.length === 4) slap(this.seat, event.timeStamp);
    else if (moves.view.phase !== "over" || event.type !== "keydown") moves.goOn();
  }

  pressStuck() {
    this.#table.moves.toggleStuck(this.seat);
    this.#table.draw();
  }

  draw() {
    const { moves, clocks } = this.#table;
    const { view, writer } = moves;
    this.prompt.classList.toggle("count", Boolean(view.clocks.countdown));
    if (view.clocks.countdown) {
      const count = `${Math.max(1, Math.ceil(clocks.share("countdown") * 3))}`;
      if (this.prompt.textContent !== count && this.seat === view.seat) play("tick");
      this.#drawThinking(count, false);
    } else if (writer === this.seat) {
      this.#drawWriting();
    } else if (writer !== null) {
      const note = this.#main.saying(slapWords(view) || "Slapped", "", false);
      const lines = view.working.split("\n");
      this.lay({ sheet: this.#paperWith(lines, undefined, true), controls: [note] });
    } else if (view.phase === "thinking") {
      const picking = moves.picking.has(this.seat);
      this.#drawThinking(promptFor(view, this.seat, picking, clocks.seconds("swap")), true);
    } else {
      this.#drawBetween();
    }
  }

  /** @param {string} prompt @param {boolean} live */
  #drawThinking(prompt, live) {
    const { moves } = this.#table;
    const other = 1 - this.seat;
    const wait = live ? Math.ceil(moves.wait(this.seat) / 1000) : 0;
    const lead = live ? Math.ceil(moves.wait(other) / 1000) : 0;
    const picking = moves.picking.has(this.seat);
    const quiet = !picking && moves.view.players.every((player) => player.stuck === null);
    const [slapKey, stuckKey] = hasTouchOnly()
      ? ["I can make 24", "swap a card"]
      : [`press ${this.keys.slap}`, `press ${this.keys.stuck}`];
    if (quiet && wait) prompt = `${does(moves.view, other, "have")} a head start.`;
    if (quiet && lead) prompt = `You have a head start: ${lead} s.`;
    if (live && performance.now() - this.#mashedAt < 1000) prompt = "Let go, then slap once.";
    if (live && !wait && this.mainButton.textContent?.startsWith("Wait")) announce("You may slap.");
    setText(this.prompt, prompt);
    const stuck = this.#stuck.saying(picking ? "Cancel" : "Stuck", picking ? "" : stuckKey, live);
    const slap = this.#main.saying(wait ? `Wait ${wait} s` : "Slap!", slapKey, live && !wait);
    this.lay({ sheet: this.prompt, controls: [stuck, slap] });
  }

  #drawWriting() {
    const { entry, clocks } = this.#table;
    const warn = (clocks.left("idle") ?? WARN_MS) < WARN_MS;
    if (warn && !this.#warned) {
      announce("Keep going!");
      play("tick");
    }
    this.#warned = warn;
    entry.paper.classList.toggle("idle", warn);
    this.#showTime(entry.paper);
    // The warning must not hide what there is to mend.
    const note = warn && !entry.note.matches(".urgent") ? this.#warning : entry.note;
    const aside = [note, this.#giveUp.saying("Give up")];
    this.lay({ aside, sheet: entry.paper, controls: [entry.signs] });
  }

  #drawBetween() {
    const { view } = this.#table.moves;
    const { phase, result } = view;
    const [own, other] = [view.players[this.seat], view.players[1 - this.seat]];
    const labels = { result: "Next cards", paused: "Resume", over: "Rematch" };
    const label = labels[/** @type {keyof typeof labels} */ (phase)] ?? "Start";
    const key = hasTouchOnly() || phase === "over" ? "" : `press ${this.keys.slap}`;
    const asked = other.ready ? `${does(view, 1 - this.seat, "be")} ready` : key;
    const main =
      own.ready || (!other.connected && phase !== "over")
        ? this.#main.saying("Waiting…", "", false)
        : this.#main.saying(label, asked);
    const over = phase === "over";
    const controls = over
      ? [this.#home.saying("Home"), this.#review.saying("Review"), main]
      : [main];
    const shown = phase === "result" || (over && !view.resigned) ? result : null;
    const written = shown && writtenLines(shown);
    const lines = written?.length ? written : shown?.solution_steps;
    const right = written?.length ? shown?.outcome === "correct" : undefined;
    setText(this.prompt, shown || over ? "" : promptFor(view, this.seat, false, null));
    this.lay({
      sheet: lines?.length ? this.#paperWith(lines, right, false) : this.prompt,
      controls,
    });
  }

  /** @param {string[]} lines @param {boolean | undefined} right @param {boolean} timed */
  #paperWith(lines, right, timed) {
    const key = JSON.stringify([lines, right, timed]);
    if (key !== this.#paper.key) this.#paper = { key, element: drawPaper(lines, right) };
    if (timed) this.#showTime(this.#paper.element);
    return this.#paper.element;
  }

  /** @param {HTMLElement} paper */
  #showTime(paper) {
    const { clocks } = this.#table;
    const seconds = clocks.seconds("answer");
    if (this.#timer.parentNode !== paper) {
      paper.querySelector(".timer")?.remove();
      paper.append(this.#timer);
    }
    this.#timer.hidden = seconds === null;
    const late = seconds !== null && seconds <= LATE_SECONDS;
    const ticked = this.#seconds.textContent !== `${seconds} s`;
    if (late && ticked && this.#table.moves.writer === this.seat) play("tick");
    this.#timer.classList.toggle("late", late);
    setText(this.#seconds, `${seconds} s`);
    this.#bar.style.scale = `${clocks.share("answer")} 1`;
  }
}
